"""The look of crown."""

from hamster.table.look import BurrowLook

LOOK = BurrowLook
