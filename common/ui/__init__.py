"""Drawing, input and sound. Knows no app, game or store."""
