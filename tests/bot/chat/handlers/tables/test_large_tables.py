"""Shengji for five to eight people, through the chat."""

import pytest

from bot.core.tables.timeouts import seconds_to_decide
from games.shengji.standing import standing_of
from games.shengji.view import Phase
from tests.support.party import EIGHT_NAMES, dealt, seated


def calling(table):
    return table.view(None).phase is Phase.CALLING


def levels(party):
    return standing_of(party.table.match.standing).levels


async def join(party, person):
    await party.world.say(person, party.world.dm(person), "/start")
    await party.say(person, "/join")


@pytest.mark.parametrize(
    ("game", "count"), [("shengji", 5), ("shengji standard", 6), ("shengji 找朋友", 8)]
)
async def test_a_deal_is_begun_and_ended_by_buttons_and_goes_into_the_book(world, game, count):
    party = await dealt(world, game, count)
    await party.rush(lambda table: table.view(None).phase is Phase.BURYING)
    await party.play_by_buttons(lambda: party.table.view(None).lead)
    assert ("Called" in party.board.text) == (count != 6)
    await party.rush(lambda table: max(table.view(None).hand_sizes) == 1 or not table.in_hand)
    await party.play_by_buttons(lambda: not party.table.in_hand)
    assert len(levels(party)) == (2 if count == 6 else count)
    result = next(post for post in world.posts(party.group) if "Replay" in str(post.buttons))
    await world.press(party.people[0], result, "Replay")
    latest = (world.dm(party.people[0]).last, party.group.last)
    assert any("The first cards are dealt" in post.text for post in latest)
    stats = await party.say(party.people[0], "/stats")
    assert stats.text.count("won 100%") == len(party.table.deal.result.winners)
    assert all(name in stats.text for name in EIGHT_NAMES[:count])


async def test_a_dealer_who_runs_out_of_time_has_friends_called_and_goes_on_autopilot(world):
    party = await dealt(world, "shengji", 5)
    await party.rush(calling)
    dealer = party.table.view(None).dealer
    await world.restart()
    await world.wait(seconds_to_decide(party.table))
    assert "Called" in party.board.text
    await world.wait(seconds_to_decide(party.table))
    assert party.table.view(None).lead
    assert party.table.chairs[dealer].presence == "away"


async def test_someone_who_joins_a_match_of_friends_adds_a_seat_at_the_first_level(world):
    people = world.people(*EIGHT_NAMES)
    party = await dealt(world, "shengji friends", 5, people=people)
    await party.rush(lambda table: table.hands_played == 3)
    before = levels(party)
    assert set(before) != {"2"}
    await party.say(people[0], "/end")
    party = await seated(world, "shengji", 6, people=people[5::-1], group=party.group)
    await world.press(people[0], party.board, "Go on")
    await join(party, people[6])
    assert (party.table.match.id, levels(party)) == (1, (*before, "2"))
    assert [party.at(seat) for seat in party.table.seats] == people[:6]
    await party.finish_hand()
    before = levels(party)
    await party.say(people[0], "/deal")
    assert (party.table.match.id, levels(party)) == (1, (*before, "2"))
    assert party.at(6) is people[6]


async def test_a_newcomer_does_not_get_the_level_of_the_computer_whose_seat_they_take(world):
    people = world.people(*EIGHT_NAMES[:5])
    party = await dealt(world, "shengji friends 5人", 4, people=people)
    await party.rush(lambda table: not table.in_hand and table.match.standing["level_4"] != "2")
    before = levels(party)
    await join(party, people[4])
    await party.say(people[0], "/deal")
    assert levels(party) == (*before[:4], "2")


async def test_a_match_with_fixed_partners_does_not_grow(world):
    people = world.people(*EIGHT_NAMES[:7])
    party = await dealt(world, "shengji standard", 6, people=people)
    await party.finish_hand()
    await join(party, people[6])
    assert (len(party.table.seats), len(party.table.waiting)) == (6, 1)


async def test_the_rules_explain_larger_tables_and_friends(world):
    party = await seated(world, "shengji friends", 7)
    rules = await party.say(party.people[0], "/rules")
    await world.press(party.people[0], rules, "Full rules")
    rules = world.posts(rules.chat)[-1]
    await world.press(party.people[0], rules, "Five to eight")
    assert "7 players: 3 decks, 22 cards each, kitty 8, target 120" in rules.text
    await world.press(party.people[0], rules, "Finding friends")
    assert "Partners are called in every deal" in rules.text
