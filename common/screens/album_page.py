"""One player's page of the album, in pictures."""

from collections.abc import Sequence

from pygame import FRect

from common.app.album import Page
from common.app.app import App
from common.ui import art
from common.ui.art import Art
from common.ui.canvas import Canvas, around, row
from common.ui.palette import GOLD, INK, LEAF, SAND, WHITE


def draw_page(canvas: Canvas, app: App, page: Page, box: FRect) -> None:
    say = app.say
    canvas.panel(box, radius=28)
    figures = [("dice", str(page.games), "album.games"), ("trophy", str(page.wins), "album.wins")]
    talents = {game.name: game.talent for game in app.games if game.talent}
    for game, talent in talents.items():
        feats = page.feats.get(game)
        best = talent.tell(talent.best(feats), say) if feats else "–"
        figures.append((talent.feat_icon, best, f"{game}.feat"))
    tiles = row(
        (box.centerx, box.top + 120), len(figures), (box.w - 30) / len(figures) - 10, 200, 10
    )
    for (icon, figure, label), tile in zip(figures, tiles, strict=True):
        canvas.panel(tile, SAND, raised=False)
        canvas.art(art.icon(icon), (tile.centerx, tile.top + 50), 72)
        canvas.text(figure, around((tile.centerx, tile.top + 116), tile.w - 16, 48), 38)
        canvas.text(say(label), around((tile.centerx, tile.bottom - 34), tile.w - 16, 48), 19)

    plots = row(
        (box.centerx, box.top + 384),
        len(talents),
        (box.w - 30) / max(1, len(talents)) - 10,
        296,
        10,
    )
    for (game, talent), plot in zip(talents.items(), plots, strict=True):
        canvas.panel(plot, WHITE, raised=False)
        title = around((plot.centerx + 24, plot.top + 38), plot.w - 100, 40)
        words = canvas.text(say(f"{game}.talent"), title, 26)
        canvas.art(art.icon(talent.icon), (words.left - 28, words.centery), 46)
        area = FRect(plot.left + 14, plot.top + 72, plot.w - 28, plot.h - 88)
        if forms := page.growth(game):
            canvas.art(_hill(forms, area.w, area.h), area.center)
        else:
            canvas.art(f"place/box-{game}", area.center, 170, alpha=0.35)


def _hill(forms: Sequence[float], width: float, height: float) -> Art:
    """The plot is a grassy hill that rises as the player grows. Its foot is zero."""
    top = max(forms) or 1
    heights = [height - 14 - (height - 30) * form / top for form in forms]
    spots = [(12 + (width - 24) * (i + 0.5) / len(forms), y) for i, y in enumerate(heights)]
    ridge = " ".join(
        f"{x:.1f},{y:.1f}" for x, y in [(4, heights[0]), *spots, (width - 4, heights[-1])]
    )
    outline = f'stroke="{INK}" stroke-width="3" stroke-linejoin="round"'
    corners = f"4,{height - 4} {ridge} {width - 4},{height - 4}"
    ground = f'<polygon points="{corners}" fill="{LEAF}" {outline}/>'
    dots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="6" fill="{GOLD}" {outline}/>' for x, y in spots
    )
    return Art(ground + dots, width, height)
