"""Moving droppings at the table: the narrator says why an egg is to be chosen."""

from jakkiebak.table.look import Prompt, YardLook
from jakkiebak.twists.moving_droppings.rules import moving


class MovingDroppingsLook(YardLook):
    def prompt(self, usual: Prompt) -> Prompt:
        if moving(self.match.state):
            return usual._replace(lines=("jakkiebak.droppings.move", *usual.lines))
        return usual


LOOK = MovingDroppingsLook
