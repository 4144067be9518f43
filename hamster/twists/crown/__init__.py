"""Crown: now and then one die wears a crown, and its colour is the one to slap."""
