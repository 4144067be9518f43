"""The squelch and the plop: a slide whistle, a cork and a drop of water."""

from tests.tools.sounds.instruments import A, C, D, E, G, bell, felt, glide, knock, together, tune


def bubble(pitch):
    return glide(pitch, 2.4 * pitch, 0.07, 0.3)


def sounds():
    return {
        "dropping-giggle": tune(lambda p: glide(1.2 * p, p, 0.07), 0.09, 4 * D, 4 * C, 2 * A),
        "dropping-squelch": together(
            (0, felt(0.25, 10)),
            (0, glide(G, C / 2, 0.16, 0.6)),
            (0.08, tune(bubble, 0.05, A / 2, D, G / 2, E)),
            (0.25, glide(G, 4 * E, 0.5)),
        ),
        "dropping-bump": together(
            (0, knock(C / 2)), (0, felt(0.12, 30)), (0.12, tune(bell, 0.1, *(4 * C, 4 * E) * 2))
        ),
        "dropping-strain": tune(lambda p: glide(p, 1.2 * p, 0.17, 0.6), 0.21, D, E, G),
        "dropping-pop": together((0, bubble(G)), (0.08, glide(4 * E, A, 0.44))),
        "dropping-plop": together(
            (0, glide(C / 2, 2 * G, 0.11)), (0.2, tune(bubble, 0.12, G, 2 * C))
        ),
    }
