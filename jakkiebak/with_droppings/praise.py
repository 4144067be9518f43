"""A dropping that won a feather is worth telling."""

from common.app.game import Praise
from common.language import Words
from jakkiebak import feats
from jakkiebak.droppings import Squelch
from jakkiebak.record import Race, flips_of


def praise(race: Race, say: Words) -> list[Praise]:
    squelches = (flip for _, flip in flips_of(race) if isinstance(flip, Squelch))
    paid = {flip.owner for flip in squelches if flip.feather is not None}
    sly = [("star", say("jakkiebak.droppings.praise"))]
    return [sly * (seat in paid) + mine for seat, mine in enumerate(feats.praise(race, say))]
