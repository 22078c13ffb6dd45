"""Words a hand of a real mahjong table."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.core.scorebook.counting.mahjong import BASES, DRAWN, TAI, WINNER
from bot.core.scorebook.counting.protocol import DEALER, decode
from bot.wording.text import lines
from locales import Say
from storage.book.entry import Hand


def describe(hand: Hand, names: Sequence[str], nets: Sequence[str], say: Say) -> Markup:
    entered = decode(hand.transition.entered)
    winner, dealer = entered[WINNER], entered[DEALER]
    if winner == DRAWN:
        return say.html("book-mahjong-was-drawn", dealer=names[dealer])
    tai = entered[TAI]
    how = "plain" if hand.score == tai else "doubled" if hand.score == 2 * tai else "capped"
    parts = [say.html("book-mahjong-won", name=names[winner], tai=tai, total=hand.score, how=how)]
    for seat, name in enumerate(names):
        notes = [say("book-mahjong-note-dealer")] if seat == dealer else []
        if seat != winner and len(names) > 2:
            notes.append(say("book-mahjong-note-base", base=entered[BASES[seat]]))
        net = say.html("book-net", name=name, net=nets[seat])
        parts.append(Markup(" · ").join([net, *notes]))
    return lines(*parts)
