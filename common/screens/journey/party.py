"""The travellers: who they are, the stage that they left unfinished, and how they stand."""

from collections.abc import Sequence

from common.app.app import App
from common.app.seats import still_here
from common.family import roster
from common.family.seating import Seating
from common.journey import stage_of
from common.match import AnyMatch
from common.players import ANY_SEATS, Player, with_own_chickens
from common.screens.play.figures import SHADOW
from common.ui.motion import Point, hump
from common.ui.paint.canvas import Canvas
from common.ui.parts.figure import standing

ABREAST = 3


def last_seating(app: App) -> Seating:
    """Return the party of last time, without a friend who only kept someone company."""
    return Seating(app.family, ANY_SEATS, lambda player: None)


def party_of(app: App, match: AnyMatch) -> tuple[Player, ...]:
    return with_own_chickens([roster.find(app.family, p) or p for p in still_here(match)])


def is_known(app: App, party: Sequence[Player]) -> bool:
    """Return whether anyone has said who they are. Stars need an owner."""
    return any(p.age or roster.find(app.family, p) for p in party if not p.computer)


def unfinished_stage(app: App, number: int, party: Sequence[Player]) -> AnyMatch | None:
    def who(players: Sequence[Player]) -> list[str]:
        return sorted(player.computer or player.id for player in players)

    saved = app.store.saved_games
    for path in saved.newest_first():
        summary = saved.summary(path) if path.parent == saved.playing else None
        if path.parent != saved.playing or (summary and not summary.way):
            continue
        if (match := saved.load(path)) and match.actions and not match.over:
            against = stage_of(match)
            if against and against.stage == number and who(party_of(app, match)) == who(party):
                return match
    return None


def draw_huddle(
    canvas: Canvas, party: Sequence[Player], feet: Point, size: float, mood: str, hops: float = 0
) -> None:
    """More than three stand in two rows. `hops` counts the hops made so far."""
    crowd = len(party) > ABREAST
    size *= 0.78 if crowd else 1
    step = size * (0.3 if crowd else 0.58)
    for seat in sorted(range(len(party)), key=lambda seat: seat % 2 == 0):
        x = feet[0] + step * (seat - (len(party) - 1) / 2)
        y = feet[1] + (size * (-0.3 if seat % 2 else 0.12) if crowd else 0)
        lift = 0 if canvas.calm or not hops else size / 8 * hump((hops + seat / 3) % 1)
        draw_standing(canvas, party[seat], (x, y), size, mood, lift)


def draw_standing(
    canvas: Canvas, player: Player, feet: Point, size: float, mood: str, lift: float = 0
) -> None:
    (x, y), figure = feet, standing(player, mood)
    canvas.art(SHADOW, (x, y - size / 24), size * 0.55)
    canvas.art(figure, (x, y - lift - size * figure.height / figure.width / 2), size)
