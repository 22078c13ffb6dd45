"""Collects what a typed line says of a Shengji deal, before the table fills in the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.chat.handlers.book.typed.tokens import Number, Token, Who, Word
from bot.core.errors import Refusal
from games.protocol import Seat

_ROLES = {
    "dealt": "dealer",
    "plays": "dealer",
    "took": "attacker",
    "up": "winner",
    "won": "winner",
    "lost": "loser",
}
"""What a word makes of the names before it."""
_ROLES_AFTER = {"dealt": "dealer", "attackers": "attacker", "with": "friend"}
_NUMBERED = ("plays", "kitty", "times", "up")
"""The words that the next number belongs to."""
_RANKS = ("J", "Q", "K", "A")


@dataclass(slots=True)
class Statement:
    """What a line says."""

    people: dict[str, list[Seat]] = field(default_factory=dict)
    """By role: dealer, friend, attacker, winner or loser, or "" for a name that has none."""
    numbers: dict[str, str] = field(default_factory=dict)
    """By the word that each follows, or "" for the attackers' points."""
    words: set[str] = field(default_factory=set)

    def named(self, role: str) -> list[Seat]:
        return self.people.get(role, [])

    def cast(self, seats: Sequence[Seat], role: str) -> None:
        """Gives these seats a role."""
        self.people[role] = list(dict.fromkeys([*self.named(role), *seats]))


def statement_of(tokens: Sequence[Token], players: Sequence[int]) -> Statement:
    """Gives each name its role and each number its meaning, by the words beside them."""
    said = Statement()
    names: list[Seat] = []
    role = owner = ""
    for token in tokens:
        match token:
            case Who(person):
                names.append(players.index(person))
            case Number(text) | Word(text) if isinstance(token, Number) or text in _RANKS:
                if owner in said.numbers or (text in _RANKS and owner != "plays"):
                    raise Refusal("book-typed-one-number")
                said.numbers[owner] = text
                said.cast(names, role)
                names, role, owner = [], "", ""
            case Word(meaning):
                said.words.add(meaning)
                names, role = _after_word(said, meaning, names, role)
                owner = meaning if meaning in _NUMBERED else ""
    said.cast(names, role)
    return said


def _after_word(said: Statement, word: str, names: list[Seat], role: str) -> tuple[list[Seat], str]:
    """Casts the names before a word. Returns those left open, and the next names' role."""
    following = _ROLES_AFTER.get(word, "")
    if word in ("we", "they"):
        return names, role
    if word == "dealt" and role == "friend":  # "Ann with Cy dealt"
        said.cast(names, role)
        return [], ""
    if word == "with" and names:
        said.cast(names, role or ("friend" if said.named("dealer") else "dealer"))
    elif names and word in ("took", "up", "won", "lost") and role:
        # In "dealer Ann took 65" the points are the attackers', as always.
        said.cast(names, role)
    elif names:
        said.cast(names, _ROLES.get(word) or role or ("dealer" if word == "alone" else ""))
        following = "" if word == "dealt" else following
    return [], following
