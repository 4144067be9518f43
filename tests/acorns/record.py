from common.match import Rules
from tests.acorns.rules import Setup, start, take


def read_setup(setup, seats):
    return Setup(setup["first"].whole(0, seats - 1), setup["acorns"].whole(1, 12))


RULES = Rules(
    "acorns",
    read_setup,
    lambda action, seats: action.whole(1, 2),
    start,
    take,
    describe=lambda state: {"left": state.left},
)
