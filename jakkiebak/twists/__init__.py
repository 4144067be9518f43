"""The twists of Jakkiebak: a folder each (see "Adding a twist" in docs/architecture.md)."""
