"""A deal's state out of its log, and the seal that shows its deck was never changed."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from games.protocol import AnyGame, Setup
from storage.deals import StoredDeal

SEAL_DIGITS = 16


def first_state(game: AnyGame, deal: StoredDeal) -> Any:
    """A rule that is newer than the deal has its default, which must be how it was played."""
    rules = {**game.presets[game.default_preset], **deal.rules}
    return game.start(Setup(rules, deal.standing), deal.deck.split())


def states(game: AnyGame, deal: StoredDeal, moves: Sequence[tuple[int, str]]) -> Iterator[Any]:
    """The first state, and the one after each move. Raises `Illegal` if the rules have changed."""
    state = first_state(game, deal)
    yield state
    for seat, text in moves:
        state = game.act(state, seat, game.read(text))
        yield state


def sealed_text(deal: StoredDeal) -> str:
    return f"{deal.salt} {deal.deck}"


def seal(deal: StoredDeal) -> str:
    """Shown from the start of a deal. Without the salt it says nothing of the deck."""
    return sha256(sealed_text(deal).encode()).hexdigest()[:SEAL_DIGITS]
