"""Effects, the narrator and the microphone."""
