"""The examples in the rules' pictures are what their headings call them."""

from io import BytesIO

import pytest
from PIL import Image

from bot.chat.screens.lookup import screen_of
from bot.chat.screens.mahjong import primer as mahjong
from bot.chat.screens.protocol import CAPTION_ROOM
from bot.chat.screens.shengji import primer as shengji
from bot.core import catalog
from games.mahjong.distance import is_complete
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import BONUS, wilds_of
from games.shengji.cards import POINTS
from games.shengji.order import TRUMPS, order_of
from games.shengji.shapes import split
from locales import LANGUAGES, voice


def test_the_mahjong_examples():
    rows = [row for page in mahjong.PAGES.values() for row in page]
    tiles = {example.name: read_tiles(example.groups) for row in rows for example in row}
    hand = tiles["hand"] + tiles[""]
    assert len(hand) == 17
    assert is_complete(tuple(sorted(hand)), frozenset())
    for name, wilds in {"chow": (), "pung": (), "wilds": wilds_of(tiles["flips"])}.items():
        assert is_complete(tuple(sorted(tiles[name] + tiles["pair"])), frozenset(wilds))
    assert set(tiles["bonus"]) == BONUS


def test_the_shengji_examples():
    order = order_of(shengji.TRUMP, shengji.LEVEL)
    rows = [row for page in shengji.PAGES.values() for row in page]
    cards = {name: tuple(text.split()) for row in rows for name, text in row.items()}
    assert [POINTS[card] for card in cards["points"]] == [5, 10, 10]
    assert {order.suit[card] for card in cards["trumps"]} == {TRUMPS}
    assert all(order.sort(cards[name]) == cards[name] for name in ("trumps", "plain"))
    shapes = ("pair", "tractor", "no-tractor", "throw")
    assert [len(split(order, cards[name])) for name in shapes] == [1, 1, 2, 2]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", catalog.GAMES)
def test_each_page_is_drawn_and_its_words_fit_under_it(name, language, caplog):
    game = catalog.game(name)
    for page in screen_of(name).primer(game.presets[game.default_preset], 4, voice(language)):
        assert Image.open(BytesIO(page.picture.render())).width == 720
        assert len(page.caption) < CAPTION_ROOM
    assert not caplog.records
