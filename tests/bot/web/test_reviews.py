"""The review of one's own decisions, in the Mini App."""

from tests.support.app import refused
from tests.support.judge import play_out, played
from tests.support.party import seated


async def review_in(tab, deal=1):
    assert (await tab.call("AskReview", deal=deal, wait=False))["progress"]
    return (await tab.call("AskReview", deal=deal, wait=True))["review"]


async def test_the_app_and_the_chat_share_one_review(web_world, tabs, judge):
    party = await played(web_world, "shengji")
    ann = party.people[0]
    review, asked = await review_in(await tabs.of(ann)), len(judge.views)
    await web_world.press(ann, party.panel(ann), "Review my")
    text = web_world.dm(ann).last.text
    assert len(review["decisions"]) >= 3
    assert all(each["reason"] in text for each in review["decisions"])
    assert review["accuracy"] == f"Accuracy {review['weeks'][0]['percent']}%"
    assert len(judge.views) == asked


async def test_a_review_and_its_positions_are_refused_to_others(web_world, tabs, judge):
    people = web_world.people("Ann", "Bo", "Ed")
    await played(web_world, people=people)
    ann, bo, ed = [await tabs.of(each) for each in people]
    name = (await review_in(ann))["decisions"][0]["retry_page"].removeprefix("try-")
    assert "Find a better" in (await ann.call("AskExercise", name=name))["task"]
    with refused("you played in"):
        await ed.call("AskReview", deal=1, wait=False)
    with refused("do not know that position"):
        await bo.call("AskExercise", name=name)


async def test_a_guest_reviews_their_own_hand_even_during_the_next(web_world, tabs, judge):
    party = await seated(web_world, count=1)
    ann = await tabs.at(party, party.people[0])
    invitation = await ann.call("Invite", table=party.table_id, name="阿婆")
    guest = await tabs.of_guest(invitation["url"])
    await guest.press("Deal")
    seat = guest.table["seat"]
    await play_out(party, seat=seat)
    await party.rush(lambda table: table.in_hand)
    assert (await review_in(guest))["seat"] == seat
    assert {view.seat for view in judge.views} == {seat}
