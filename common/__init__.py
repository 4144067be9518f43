"""What all games share. Loose in this folder lies the kit that rules are made of."""

from common import released

released.install()
