"""The wolf of Jakkiebak together: a cartoon's tiptoe, sulk and getaway."""

from tests.tools.sounds.instruments import A, C, D, E, G, glide, marimba, together, tune


def sounds():
    def pluck(pitch):
        return marimba(pitch, 0.16)

    droop = ((0, G, E, 0.25), (0.3, E, D, 0.25), (0.6, D, 0.8 * C, 0.6))
    return {
        "wolf-tiptoe": tune(pluck, 0.22, C, E, D, G),
        "wolf-sulk": together(*((at, glide(a, b, long, 0.3)) for at, a, b, long in droop)),
        "wolf-getaway": together(
            (0, glide(C, 3 * C, 0.35)),
            (0.5, tune(pluck, 0.09, C, G, D, A, E, 2 * C, G, 2 * D, A, 2 * E, 2 * C, 2 * G)),
        ),
    }
