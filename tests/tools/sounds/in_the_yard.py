"""The sounds of Jakkiebak's twists."""

from tests.tools.sounds.instruments import A, C, D, E, G, bell, felt, glide, knock, together, tune


def sounds():
    scrapes = ((0.2 * i, felt(0.16, 16)) for i in range(8))
    steps = tune(knock, 0.4, C, D, E, G)
    return {
        "mole-dig": together(*scrapes, (0.1, [sample / 3 for sample in steps])),
        "boots-stomp": together(
            (0, felt(0.14, 26)), (0, knock(G / 2)), (0.16, felt(0.14, 26)), (0.16, knock(C))
        ),
        "snow-fall": tune(lambda pitch: bell(pitch, 0.4), 0.11, 4 * E, 4 * C, 2 * A),
        "slide-back": glide(4 * C, G, 0.6),
    }
