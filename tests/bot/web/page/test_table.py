"""A real table in a browser."""

import pytest
from playwright.async_api import expect

from games.shengji.view import Phase
from tests.support import party as parties
from tests.support.app import launch
from tests.support.app_shengji import play_by_touch
from tests.support.browser import open_page
from tests.support.stage import SMALL_PHONE


@pytest.fixture
async def phone():
    async with open_page(viewport=SMALL_PHONE, has_touch=True, reduced_motion="reduce") as page:
        yield page


async def test_a_person_plays_by_touch_pauses_and_votes(web_world, phone):
    party = await parties.dealt(web_world, "shengji")
    ann = party.people[0]
    seat = party.seat(ann)
    await phone.goto(launch(web_world, ann, f"table-{party.table_id}").url)
    for phase in (Phase.DECLARING, Phase.PLAYING):
        await party.rush(lambda t, phase=phase: t.view(seat).due and t.view(seat).phase is phase)
        made, step = len(party.moves), party.table.view(seat).window
        await phone.locator(f'[data-step="{step}"] #moves button').first.wait_for()
        assert await play_by_touch(phone)
        await expect(phone.locator(".status")).not_to_be_empty()
        assert [mover for mover, _ in party.moves[made:]] == [seat]

    await phone.get_by_role("button", name="Menu").tap()
    for command in ("Pause", "Leave", "VoteEnd"):
        await expect(phone.locator(f'[data-command="{command}"]')).to_be_in_viewport(ratio=1)
    await phone.locator('[data-command="Pause"]').tap()
    await expect(phone.locator(".status")).to_be_hidden()
    await phone.get_by_role("button", name="Play on").tap()
    await expect(phone.locator(".status")).to_be_visible()

    await phone.get_by_role("button", name="Menu").tap()
    await phone.locator('[data-command="VoteEnd"]').tap()
    await phone.locator("dialog[open] button").last.tap()
    await expect(phone.locator(".banner")).to_contain_text("For ending the table")
    banner, stage = [await phone.locator(part).bounding_box() for part in (".banner", ".stage")]
    assert banner["y"] + banner["height"] <= stage["y"] + 1, "Play goes on, so nothing covers it"
    await phone.locator('[data-command="DeclineEnd"]').tap()

    await party.finish_hand()
    await expect(phone.locator(".outcome h2")).to_contain_text("You")
