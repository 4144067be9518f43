"""How the coop's tiles lie beside each other."""

COOP_ROWS = {6: (3, 3), 8: (3, 2, 3), 10: (3, 4, 3), 12: (4, 4, 4)}


def coop_places(pictures: int) -> list[tuple[float, float]]:
    """The tiles' centres in reading order, in tile widths from the middle of the coop."""
    rows = COOP_ROWS[pictures]
    return [
        (column - (count - 1) / 2, line - (len(rows) - 1) / 2)
        for line, count in enumerate(rows)
        for column in range(count)
    ]
