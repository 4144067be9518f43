"""The patient wolf: he takes only one stone for each egg."""
