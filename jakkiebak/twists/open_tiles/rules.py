"""The rule of open tiles (ours)."""

from dataclasses import dataclass

from common.api import IllegalAction
from jakkiebak.rules import Events, Move, Setup, State, YardTwist, tile_of


@dataclass(frozen=True)
class OpenTiles(YardTwist):
    """Its part of the state is the open tiles' pictures, so a tile that is moved stays open."""

    name = "open-tiles"
    needs = ("together",)

    def options(self, setup: Setup, state: State, options: list[Move]) -> list[Move]:
        face_up = open_tiles(state)
        return [option for option in options if tile_of(option) not in face_up]

    def instead(self, setup: Setup, state: State, move: Move) -> tuple[State, Events] | None:
        if (tile := tile_of(move)) in open_tiles(state):
            raise IllegalAction("open_tile", tile=tile)
        return None

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        flip = events[0]
        return state.with_part(self, () if flip.right else (*state.part(self, ()), flip.picture))


def open_tiles(state: State) -> set[int]:
    """Return the places of the tiles that lie face up."""
    return {state.coop.index(picture) for picture in state.part(OpenTiles, ())}


TWIST = OpenTiles
