"""A child's eggs, and garden."""
