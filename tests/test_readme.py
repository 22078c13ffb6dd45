"""The READMEs' examples run, and the manual's links lead somewhere."""

import re
import shlex
import tomllib

import pytest

from bot.chat.routing import menu
from bot.core.catalog import GAMES
from tests.support.command import PAIZHUO, ROOT, address_of, paizhuo, running
from tests.support.first_hand import play_a_hand
from tests.support.visitor import Visitor, text_of

README = (ROOT / "README.md").read_text("utf-8")
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
INSTALL = "pip install uv && uv run "


def commands(page):
    return [line.removeprefix(INSTALL) for line in re.findall(r"```sh\n(.*)\n```", page)]


async def test_the_first_command_ends_with_a_hand_played_and_scored(tmp_path, monkeypatch):
    program, *arguments = shlex.split(commands(README)[0])
    assert commands((ROOT / "README.zh.md").read_text("utf-8")) == commands(README)[:1]
    assert program == "paizhuo"
    monkeypatch.chdir(tmp_path)
    settings = {"PAIZHUO_DB": "paizhuo.db", "PAIZHUO_PACING": "off"}
    async with running(*PAIZHUO, *arguments, **settings) as bot:
        _, address = await address_of(bot)
        async with Visitor(address) as visitor:
            assert "Totals" in text_of(await play_a_hand(visitor))
        bot.terminate()
        assert await bot.wait() == 0
        assert b"http://" not in await bot.stderr.read(), "A newcomer is given one address"


def test_the_first_command_installs_no_development_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert commands(README)[0] == "paizhuo"
    assert project["tool"]["uv"]["default-groups"] == []

    lock = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))
    packages = {package["name"]: package for package in lock["package"]}

    def installed_with(name):
        needs = packages[name].get("dependencies", [])
        return {name}.union(*(installed_with(need["name"]) for need in needs))

    development = {package["name"] for package in packages["paizhuo"]["dev-dependencies"]["dev"]}
    assert {"mypy", "playwright"} <= development
    assert not development & installed_with("paizhuo")


def test_the_test_command_is_the_one_that_ci_runs():
    assert (ROOT / ".ci" / "run").read_text().splitlines()[-1] == f"uv run {commands(README)[1]}"


def test_the_referee_answers_as_shown():
    question, answer = re.search(
        r"\$ echo '(.*)' \| uv run paizhuo referee\n(.*\n)", README
    ).groups()
    assert paizhuo("referee", stdin=question).stdout == answer


async def test_the_hands_in_the_manual_are_counted(world):
    (ann,) = world.people("Ann")
    typed = re.findall(r"^/tai .*", (ROOT / "docs" / "playing.md").read_text("utf-8"), re.MULTILINE)
    answers = [await world.say(ann, world.dm(ann), line) for line in typed]
    assert ["10 tai" in answer.text for answer in answers] == [True, True]


def test_every_chat_command_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    listed = {*menu.IN_GROUP, *menu.IN_PRIVATE, "start"} - set(GAMES)
    assert [name for name in listed if f"`/{name}" not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
