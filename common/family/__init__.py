"""What is remembered of a family. Knows no disk and no window."""
