"""What all games share. Loose in this folder lies the kit that rules are made of."""
