"""The shape of an evening in the chat: how many play and for how long, the queue, and notices."""

import pytest

from storage.tables import Length
from tests.support.party import NAMES, data_of, dealt, moves_on, seated


def post_with(world, chat, words):
    return next(post for post in reversed(world.posts(chat)) if words in post.text)


@pytest.mark.parametrize(
    ("typed", "preset", "seats", "length"),
    [
        ("3人", None, 3, None),
        ("3 Players", None, 3, None),
        ("三個人", None, 3, None),
        ("两人 民间", "folk", 2, None),
        ("8", None, 4, Length(8, "hands")),
        ("４圈", None, 4, Length(4, "rounds")),
        ("民间3人八局", "folk", 3, Length(8, "hands")),
        ("folk, 3p, 2", "folk", 3, Length(2, "hands")),
        ("1 round", None, 4, Length(1, "rounds")),
    ],
)
async def test_players_and_length_are_read_as_people_type_them(world, typed, preset, seats, length):
    table = (await seated(world, f"mahjong {typed}", 1)).table
    assert (table.preset, len(table.chairs), table.length) == (preset, seats, length)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("5人", "for 2 to 4 players"),
        ("0 players", "for 2 to 4 players"),
        ("0", "1 to 64 hands"),
        ("-3圈", "1 to 64 hands"),
        ("9" * 30, "1 to 64 hands"),
        *(
            (typed, "do not understand")
            for typed in ("2.5局", "3人 2人", "8局 2圈", "8 9", "3 cats", "x" * 99)
        ),
    ],
)
async def test_what_cannot_be_opened_is_named(world, typed, answer):
    people = world.people("Ann")
    assert answer in (await world.say(people[0], world.group(people), f"/mahjong {typed}")).text
    assert world.sql("SELECT * FROM tables") == []


async def test_a_number_in_a_presets_name_is_not_a_count(world):
    table = (await seated(world, "shengji 八十分 2局", 1)).table
    assert table.length == Length(2, "hands")


@pytest.mark.parametrize(
    ("choice", "seats", "length"), [("players", 3, None), ("hands", 4, Length(3, "hands"))]
)
async def test_a_bare_three_is_asked_about(world, choice, seats, length):
    party = await seated(world, "mahjong 3", 1)
    await world.press(party.people[0], party.group.last, f"3 {choice}")
    assert (len(party.table.chairs), party.table.length) == (seats, length)


@pytest.mark.parametrize(("choice", "seats"), [("Play as 3", 3), ("Deal with bots", 4)])
async def test_three_in_the_lobby_are_offered_both_ways(world, choice, seats):
    party = await seated(world, count=3)
    await world.press(party.people[1], party.board, choice)
    assert len(party.table.deal.stored.players) == seats
    await party.play_by_buttons(until=lambda: not party.table.in_hand)
    assert len(party.table.totals) == seats


async def test_a_fifth_waits_on_the_board_and_is_called_to_a_free_seat(world):
    ann, *_, ed = people = world.people(*NAMES, "Ed")
    party = await dealt(world, people=people)
    await world.say(ed, world.dm(ed), "/start")
    assert "number 1 in the queue" in (await world.press(ed, party.board, "Wait for a seat")).text
    assert "Waiting for a seat: Ed" in party.board.text
    await party.say(ann, "/leave")
    await party.finish_hand()
    assert post_with(world, party.group, "Ed, a seat is free")
    assert data_of(party.panel(ed), "ready")


async def test_a_table_of_two_hands_ends_with_its_ranking_and_offers_a_rematch(world):
    party = await dealt(world, "mahjong folk 2 hands", 2)
    ann, bo = party.people
    assert "Hand 1 of 2" in party.board.text
    await party.rush(lambda table: table.closed)
    farewell = party.group.last
    assert all(
        words in farewell.text for words in ("All 2 hands", "First place", "Totals", "/settle")
    )
    for person in (bo, ann):
        await world.press(person, farewell, "Play again")
    table = party.table
    assert (table.id, table.preset, table.length, len(table.users)) == (
        2,
        "folk",
        Length(2, "hands"),
        2,
    )


async def test_a_subscriber_is_told_of_a_table_once_and_can_stop(world):
    ann, bo = people = world.people("Ann", "Bo")
    group = world.group(people)
    assert "press Start" in (await world.say(bo, group, "/notify")).text
    for person in people:
        await world.say(person, world.dm(person), "/start")
        await world.say(person, group, "/notify")
    for command in ("/mahjong", "/shengji"):
        await world.say(ann, group, command)
    (notice,) = (post for post in world.posts(world.dm(bo)) if "has opened" in post.text)
    assert not any("has opened" in post.text for post in world.posts(world.dm(ann)))
    await world.press(bo, await world.say(bo, world.dm(bo), "/notify"), "Stop notices for Friends")
    await world.wait(3600)
    await world.say(ann, group, "/mahjong")
    assert world.dm(bo).last.text.startswith("I tell you")
    assert "Ann has opened a table of" in notice.text


async def test_the_board_offers_to_free_the_seat_of_someone_who_missed_a_turn(world):
    party = await dealt(world, count=3)
    while not party.table.freeable_seats:
        await world.wait(60)
    absent = party.at(party.table.freeable_seats[0])
    first, second = party.others(absent)
    await world.press(first, party.board, f"Free {absent.name}")
    await world.press(second, post_with(world, party.group, "wants to free"), "Free")
    assert party.panel(absent).text.startswith("Your seat has been freed")


async def test_a_nudge_sends_the_turn_again_and_says_who_is_waiting(world):
    party = await seated(world)
    world.sql("""UPDATE chats SET settings = '{"turn_seconds": 7200}'""")
    await party.say(party.people[0], "/deal")
    (player,) = party.asked
    old, other = party.panel(player), party.others(player)[0]
    await world.press(other, party.panel(other), "Nudge")
    assert old.deleted
    assert f"{other.name} is waiting" in party.panel(player).text
    assert moves_on(party.panel(player))
