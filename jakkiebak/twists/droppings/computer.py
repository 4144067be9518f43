"""Where a computer friend puts its dropping. It goes by the track and its memory."""

from jakkiebak.computer import Computer
from jakkiebak.rules import Setup, State
from jakkiebak.twists.droppings.rules import free_eggs, mess


def best_egg(computer: Computer, setup: Setup, state: State) -> int:
    free, chance = free_eggs(setup, state), computer.chance
    if not computer.thinks_ahead():
        return chance.choice(free)
    # It supposes that the others remember what it does.
    found = {picture: 0.2 + 0.7 * computer.knows(picture) for picture in setup.coop}
    return max(chance.sample(free, len(free)), key=lambda egg: _worth(setup, state, egg, found))


def _worth(setup: Setup, state: State, egg: int, found: dict[int, float]) -> float:
    """Return the feathers to expect there, if each picture is `found` with this chance.

    The jumper's count for nothing: he is just ahead, and plucking him brings those anyway.
    """
    others = set(state.blocked) - {mess(state).eggs[state.turns.current]}
    taken, worth = {*state.positions, *others, egg}, 0.0
    for seat, at in enumerate(state.positions):
        if seat in (state.turns.current, mess(state).waiting[-1]) or not state.piles.held[seat]:
            continue
        soon, passing = 1.0, False
        for place in ((at + step) % len(setup.track) for step in range(1, len(setup.track))):
            passing |= place == egg
            if place not in taken and passing:
                worth += soon * (1 - found[setup.track[place]])
                break
            if place not in taken:
                soon *= 0.1 + 0.8 * found[setup.track[place]]
    return worth
