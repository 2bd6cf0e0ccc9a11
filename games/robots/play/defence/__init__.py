"""The defenders' maxims, by the kind of decision."""

from ..maxims import Advice, first_to_apply
from ..position import Position
from .discards import WHEN_VOID
from .following import FOLLOWING
from .leads import LEADS_AGAINST_A_SUIT, LEADS_AGAINST_NO_TRUMPS
from .opening_leads import OPENINGS_AGAINST_A_SUIT, OPENINGS_AGAINST_NO_TRUMPS


def advise(position: Position) -> Advice:
    if position.following:
        maxims = FOLLOWING[len(position.trick.cards)]
    elif position.trick.cards:
        maxims = WHEN_VOID
    elif position.play.lead_made:
        maxims = LEADS_AGAINST_A_SUIT if position.trumps else LEADS_AGAINST_NO_TRUMPS
    else:
        maxims = OPENINGS_AGAINST_A_SUIT if position.trumps else OPENINGS_AGAINST_NO_TRUMPS
    return first_to_apply(maxims, position)
