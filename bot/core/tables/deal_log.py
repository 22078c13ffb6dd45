"""Rebuilds a deal's states from its stored deck and moves, and hashes its deck."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from games.protocol import AnyGame, Setup, Values
from storage.deals import StoredDeal

HASH_DIGITS = 16


def rules_of(game: AnyGame, deal: StoredDeal) -> Values:
    """The rules of a deal. A house rule that is newer than the deal has its default."""
    return {**game.presets[game.default_preset], **deal.rules}


def first_state(game: AnyGame, deal: StoredDeal) -> Any:
    """The state before any move."""
    setup = Setup(rules_of(game, deal), deal.standing, len(deal.players))
    return game.start(setup, deal.deck.split())


def states(game: AnyGame, deal: StoredDeal, moves: Sequence[tuple[int, str]]) -> Iterator[Any]:
    """The first state, and the one after each move. Raises `Illegal` if the rules have changed."""
    state = first_state(game, deal)
    yield state
    for seat, text in moves:
        state = game.act(state, seat, game.read(text))
        yield state


def salted_deck(deal: StoredDeal) -> str:
    """The text that `deck_hash` is made from. It is a secret until the deal is scored."""
    return f"{deal.salt} {deal.deck}"


def deck_hash(deal: StoredDeal) -> str:
    """A code that is shown from the start, to prove later that the deck was never changed."""
    return sha256(salted_deck(deal).encode()).hexdigest()[:HASH_DIGITS]
