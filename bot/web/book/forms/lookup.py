"""Finds a game's form."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.core.scorebook.counting.protocol import HandInput
from bot.core.scorebook.recording import HandSlot
from bot.web.book.forms import mahjong, shengji
from bot.web.book.requests import MahjongInput, ShengjiInput
from bot.web.book.responses import MahjongForm, ShengjiForm
from locales import Say


class HandForm(NamedTuple):
    """How one game's hands are entered on the page."""

    hand: type
    form: Callable[[HandSlot, Say], MahjongForm | ShengjiForm]
    entered: Callable[[Any], HandInput]
    """A hand as the service takes it."""


FORMS = {
    "mahjong": HandForm(MahjongInput, mahjong.form, mahjong.entered),
    "shengji": HandForm(ShengjiInput, shengji.form, shengji.entered),
}
