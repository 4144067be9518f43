"""One player's figures and trends, for the parents."""

from collections.abc import Sequence
from math import ceil, floor, log10

from pygame import FRect

from common.app.album import date_of
from common.app.app import App
from common.app.progress import SMOOTHED_OVER, Progress
from common.language import Words
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import GOLD, GRASS, INK, SAND, WHITE

STEADY = 0.1
"""A smaller change than this share is put down to luck."""
DOT = 7
COUNTING = "…"


def draw_page(canvas: Canvas, app: App, page: Progress, box: FRect) -> None:
    say, talents = app.say, {game.name: game.talent for game in app.games if game.talent}
    wins = str(page.totals.wins) if page.totals else COUNTING
    figures = [("dice", str(page.games), "album.games"), ("trophy", wins, "album.wins")]
    for game, talent in talents.items():
        feats = page.totals.feats.get(game) if page.totals else None
        best = talent.tell(talent.best(feats), say) if feats else "–" if page.totals else COUNTING
        figures.append((talent.feat_icon, best, f"{game}.feat"))
    tiles = row((box.centerx, box.top + 44), len(figures), box.w / len(figures) - 10, 88, 10)
    for (icon, figure, label), tile in zip(figures, tiles, strict=True):
        canvas.panel(tile, SAND, raised=False)
        canvas.art(art.icon(icon), (tile.left + 38, tile.centery), 52)
        canvas.text(figure, FRect(tile.left + 70, tile.top + 6, tile.w - 80, 40), 32)
        canvas.text(say(label), FRect(tile.left + 70, tile.top + 46, tile.w - 80, 36), 19)
    width = box.w / max(1, len(talents)) - 10
    plots = row((box.centerx, box.centery + 50), len(talents), width, box.h - 100, 10)
    for (game, talent), plot in zip(talents.items(), plots, strict=True):
        canvas.panel(plot, WHITE, raised=False)
        title = say(f"{game}.talent")
        canvas.art(art.icon(talent.icon), (plot.left + 36, plot.top + 32), 42)
        canvas.text(title, FRect(plot.left + 66, plot.top + 8, 130, 48), 24, left=True)
        area = FRect(plot.left + 62, plot.top + 124, plot.w - 90, plot.h - 168)
        if (chart := page.charts.get(game)) is None:
            canvas.text(say("album.reading"), plot.inflate(-60, -130), 22)
        elif len(trend := chart.trend) > 1:
            what = say(talent.unit) if talent.unit else title
            words = _in_a_sentence(say, what, trend) if chart.whole else _capital(what)
            canvas.text(words, FRect(plot.left + 18, plot.top + 54, plot.w - 36, 56), 22, left=True)
            _draw_trend(canvas, say, area, trend, chart.dates)
            if usually := talent.usually:
                note = FRect(plot.left + 200, plot.top + 12, plot.w - 216, 40)
                canvas.text(usually(trend[-1], say), note, 18)
        else:
            words = say("charts.too_few", n=len(chart.forms), needed=SMOOTHED_OVER + 1)
            canvas.text(words, plot.inflate(-60, -130), 22)


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _in_a_sentence(say: Words, what: str, trend: list[float]) -> str:
    first, last = (say.decimal(form, 1) for form in (trend[0], trend[-1]))
    steady = first == last or abs(trend[-1] - trend[0]) < STEADY * trend[0]
    way = "steady" if steady else "up" if trend[-1] > trend[0] else "down"
    return say(f"charts.{way}", what=_capital(what), first=first, last=last)


def _draw_trend(
    canvas: Canvas, say: Words, area: FRect, trend: list[float], dates: list[str]
) -> None:
    """The scale starts at zero, so that a small change looks small."""
    decade = 10 ** floor(log10(max(*trend, 0.1)))
    top = ceil(max(*trend, 0.1) / decade / 2 + 0.01) * 2 * decade
    canvas.art(_plot([form / top for form in trend], area.w, area.h), area.center)
    for share in 0, 0.5, 1:
        mark = around((area.left - 30, area.bottom - share * area.h), 52, 26)
        canvas.text(say.decimal(share * top, int(decade < 1)), mark, 18)
    first, last = (date_of(date, say) for date in (dates[SMOOTHED_OVER - 1], dates[-1]))
    canvas.text(first, FRect(area.left, area.bottom + 10, 130, 26), 18, left=True)
    canvas.text(last, FRect(area.right - 116, area.bottom + 10, 130, 26), 18)


def _plot(shares: Sequence[float], width: float, height: float) -> Art:
    points = [
        (round(width * i / (len(shares) - 1), 1), round(height * (1 - share), 1))
        for i, share in enumerate(shares)
    ]
    line = " ".join(f"{x},{y}" for x, y in points)
    grid = "".join(f'<path d="M0 {y}h{width}"/>' for y in (0, height / 2, height))
    dots = "".join(f'<circle cx="{x}" cy="{y}" r="{DOT}"/>' for x, y in points[:-1])
    today = f'<circle cx="{width}" cy="{points[-1][1]}" r="{1.5 * DOT}" fill="{GOLD}"/>'
    return Art(
        f'<g transform="translate({2 * DOT} {2 * DOT})">'
        f'<g stroke="{INK}" stroke-opacity=".2" stroke-width="1.5">{grid}</g>'
        f'<polyline points="{line}" fill="none" stroke="{GRASS}" stroke-width="5"/>'
        f'<g fill="{WHITE}" stroke="{INK}" stroke-width="2.5">{dots}{today}</g></g>',
        width + 4 * DOT,
        height + 4 * DOT,
    )
