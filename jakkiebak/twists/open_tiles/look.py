"""Open tiles at the table: they lie face up, and all turn back as the hen hops."""

from math import inf

from jakkiebak.table.look import YardLook
from jakkiebak.table.tiles import OpenTile
from jakkiebak.table.view import View
from jakkiebak.twists.open_tiles.rules import open_tiles


class OpenTilesLook(YardLook):
    def arrange(self, view: View) -> None:
        hopped = [(clip.before, clip["hops"]) for clip in view.clips if "hops" in clip.marks]
        for state, closes in *hopped, (self.match.state, inf):
            # A tile that is about to be moved is still seen in its old place.
            for picture in (state.coop[tile] for tile in open_tiles(state)):
                view.tiles.open[view.state.coop.index(picture)] = OpenTile(picture, closes)


LOOK = OpenTilesLook
