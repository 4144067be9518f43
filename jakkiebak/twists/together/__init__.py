"""Together: one hen goes once round the track, before the wolf gets there."""
