"""What the referee can be asked about mahjong."""

from games.mahjong.count import Way
from games.mahjong.distance import distance
from games.mahjong.holding import FULL_HAND, MOST_MELDS, Holding, validate, validate_tiles
from games.mahjong.notation import read_meld, read_tiles, write_tiles
from games.mahjong.payment import net_of, payments
from games.mahjong.rules import HOUSE_RULES, PRESETS, Rules, rules_of
from games.mahjong.scoring import score
from games.mahjong.tiles import BONUS_GROUPS, EAST, SEAT_COUNTS, WINDS, Flips, Tiles, wilds_of
from games.protocol import Answer, Illegal, Question, Seat
from games.questions import choice, field, one_of, rules_in, texts

_SEATS = ("E", "S", "W", "N")
_MOST_TAI = 1_000_000_000


def answer_score(question: Question) -> Answer:
    rules = _rules(question)
    melds = texts(question, "melds", optional=True)
    if len(melds) > MOST_MELDS:
        raise Illegal("mahjong-illegal-many-melds", count=len(melds))
    holding = Holding(
        flips=_flips(question),
        wind=WINDS[_seat("seat", field(question, "seat", str), _seats(question))],
        hand=_hand(question),
        melds=tuple(map(read_meld, melds)),
        bonus=read_tiles(field(question, "bonus", str, "")),
        dealt_fours=_dealt_fours(question),
    )
    way = _way(question)
    validate(rules, holding, way)
    count = score(rules, holding, way)
    return {
        "wins": count.wins,
        "tai": count.tai,
        "total": count.total,
        "lines": [
            {"name": name, "tai": tai, "tiles": write_tiles(tiles)}
            for name, tai, tiles in count.lines
        ],
        "reading": [
            {"shape": shape.value, "tiles": write_tiles(tiles), "means": write_tiles(means)}
            for shape, tiles, means in count.reading
        ],
    }


def answer_distance(question: Question) -> Answer:
    _rules(question)  # They make no difference here, but a wrong one is still an error.
    flips, hand = _flips(question), _hand(question)
    validate_tiles(Holding(flips, EAST, hand))
    if len(hand) > FULL_HAND or not len(hand) % 3:
        raise Illegal("mahjong-illegal-distance-size", count=len(hand))
    return {"distance": distance(hand, wilds_of(flips))}


def answer_pay(question: Question) -> Answer:
    rules, seats = _rules(question), _seats(question)
    winner = _seat("winner", field(question, "winner", str), seats)
    total = _tai(question, "total")
    bases: dict[Seat, int] = {}
    for name, value in field(question, "base", dict).items():
        seat = _seat("base", name, seats)
        if seat in bases:
            raise Illegal("mahjong-illegal-repeated", field="base", value=_SEATS[seat])
        path = f"base.{_SEATS[seat]}"
        bases[seat] = _tai({path: value}, path)
    for seat, name in enumerate(seats):
        if seat != winner and seat not in bases:
            raise Illegal("question-missing", field=f"base.{name}")
    net = net_of(payments(winner, total, bases, 0, len(seats), rules.least_base), len(seats))
    return {"net": dict(zip(seats, net, strict=True))}


QUESTIONS = {"score": answer_score, "distance": answer_distance, "pay": answer_pay}


def _rules(question: Question) -> Rules:
    return rules_of(rules_in(question, PRESETS, HOUSE_RULES))


def _flips(question: Question) -> Flips:
    flips = read_tiles(field(question, "flips", str))
    if len(flips) != 2:
        raise Illegal("mahjong-illegal-flips", count=len(flips))
    return flips[0], flips[1]


def _hand(question: Question) -> Tiles:
    return tuple(sorted(read_tiles(field(question, "hand", str))))


def _seats(question: Question) -> tuple[str, ...]:
    """The letters of the seats at the table, East first."""
    return _SEATS[: choice(question, "seats", sorted(SEAT_COUNTS), SEAT_COUNTS[0])]


def _seat(name: str, typed: str, seats: tuple[str, ...]) -> Seat:
    return seats.index(one_of(name, typed, seats))


def _way(question: Question) -> Way | None:
    if question.get("win") is None:
        return None
    return Way(one_of("win", field(question, "win", str), (way.value for way in Way)))


def _dealt_fours(question: Question) -> tuple[str, ...]:
    groups: list[str] = []
    for typed in texts(question, "dealt_four", optional=True):
        group = one_of("dealt_four", typed, BONUS_GROUPS)
        if group in groups:
            raise Illegal("mahjong-illegal-repeated", field="dealt_four", value=group)
        groups.append(group)
    return tuple(groups)


def _tai(question: Question, name: str) -> int:
    tai = field(question, name, int)
    if not 0 <= tai <= _MOST_TAI:
        raise Illegal("mahjong-illegal-tai", field=name, limit=_MOST_TAI)
    return tai
