"""The parents' corner."""
