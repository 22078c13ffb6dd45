"""Shows any mahjong position on the real page, with a host that only notes the moves it is sent."""

from contextlib import asynccontextmanager

import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from bot.web.games.mahjong import SCREEN
from bot.web.page_files import PageFiles
from games.mahjong import GAME
from tests.support.browser import open_page
from tests.support.mahjong_screens import NAMES, context_for

SMALL_PHONE = {"width": 360, "height": 640}

_MOUNT = """async language => {
  await (await import("./texts.js")).loadTexts(language);
  const { Stage } = await import("./table/stage.js");
  window.sent = [];
  window.stage = new Stage({
    move: action => new Promise(resolve => { sent.push(action); window.answer = resolve; }),
    hint: async () => window.hint,
    ask: async () => null,
  });
  const felt = Object.assign(document.createElement("div"), { className: "felt" });
  felt.append(document.createElement("header"), stage.root);
  document.querySelector("#page").replaceChildren(felt);
}"""
_SHOW = """async ([scene, moment, hint]) => {
  window.hint = hint;
  if (moment.window === null) stage.clock.stop();
  else stage.clock.run(60, performance.now() + 45000);
  await stage.show("mahjong", scene, moment);
}"""


class MahjongPage:
    def __init__(self, page):
        self.page = page

    async def mount(self, language="en"):
        self.language = language
        await self.page.evaluate(_MOUNT, language)

    async def show(self, state, seat, since="jumped", names=NAMES):
        view, names = GAME.view(state, seat), names[: len(state.hands)]
        context = context_for(self.language, names, hints=True)
        moment = {
            "players": [{"name": n, "kind": "user", "away": False, "total": -128} for n in names],
            "seat": seat,
            "window": view.window if view.moves else None,
            "hints": True,
            "isReplay": False,
            "since": since,
        }
        hint = SCREEN.hint(view, context, None) if view.moves else None
        shown = msgspec.to_builtins([SCREEN.scene(view, context), moment, hint])
        await self.page.evaluate(_SHOW, shown)

    async def settle(self):
        """Waits until the moves on offer take taps."""
        await self.page.locator(".settling").wait_for(state="detached")

    def tile(self, code):
        return self.page.locator(f'#hand button:has([data-tile="{code}"])').last

    async def sent(self):
        return await self.page.evaluate("sent")


@asynccontextmanager
async def mahjong_page(**options):
    """An error in the page's scripts fails the test."""
    files, app, errors = PageFiles(URL("http://127.0.0.1")), web.Application(), []
    app.router.add_get("/texts.json", files.texts)
    app.router.add_get("/{name:.*}", files.file)
    options = {"viewport": SMALL_PHONE, "has_touch": True, **options}
    async with TestServer(app) as server, open_page(**options) as page:
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(str(server.make_url("/")))
        await page.locator(".notice").wait_for()
        table = MahjongPage(page)
        await table.mount()
        yield table
    assert not errors
