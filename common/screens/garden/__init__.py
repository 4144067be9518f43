"""A child's eggs, and her garden."""
