"""When a change of the settings takes effect."""

from enum import StrEnum

from games.protocol import AnyGame, Values


class Effect(StrEnum):
    """The moment from which a change counts."""

    NOW = "now"
    HAND_END = "end"
    NEXT_DEAL = "deal"
    NEXT_MATCH = "match"
    DEAL_AND_MATCH = "both"
    """Several rules at once, some from the next deal and some from the next match."""
    NEW_MATCH = "restart"
    """From the next deal, which cannot belong to a match that began under the old rules."""


def effect_of(game: AnyGame, before: Values, after: Values) -> Effect:
    """When a change of rules counts. One that sets how a match starts waits for the next match."""
    seats = game.seat_counts(before)[0]
    start = game.first_standing(before, seats, 0)
    if game.has_matches and not game.can_continue({**before, **after}, seats, start):
        return Effect.NEW_MATCH
    waits = {
        game.has_matches and game.first_standing({**before, key: value}, seats, 0) != start
        for key, value in after.items()
        if before[key] != value
    }
    if True not in waits:
        return Effect.NEXT_DEAL
    return Effect.DEAL_AND_MATCH if False in waits else Effect.NEXT_MATCH
