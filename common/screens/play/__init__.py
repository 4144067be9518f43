"""The table that games build on, and what comes before and after it."""
