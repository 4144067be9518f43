"""Who slaps with what."""
