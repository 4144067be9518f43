"""A whole small game to copy: see "Adding a game" in docs/architecture.md."""
