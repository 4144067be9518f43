"""Tools that render the narrator's lines and check them. Only running them needs models."""
