"""Shows any position of a game on the real page, with the rules behind it but no table."""

from contextlib import asynccontextmanager

import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from bot.core import catalog
from bot.web.games.catalog import screen_of
from bot.web.page_files import PageFiles
from bot.wording.context import RenderContext
from locales import voice

SMALL_PHONE = {"width": 360, "height": 640}

_SEATS = {"mahjong": lambda view: len(view.places), "shengji": lambda view: view.seats}
_MOUNT = """async accepts => {
  await (await import("./texts.js")).loadTexts("en");
  const { Stage } = await import("./table/stage.js");
  Object.assign(window, { sent: [], accepts });
  window.stage = new Stage({
    async move(action) {
      sent.push(action);
      return window.accepts ?? new Promise(resolve => { window.answer = resolve; });
    },
    ask: askGame,
    hint: askHint,
  });
  const felt = Object.assign(document.createElement("div"), { className: "felt" });
  felt.append(document.createElement("header"), stage.root);
  document.getElementById("page").replaceChildren(felt);
}"""
_SHOW = """([game, scene, moment]) => {
  if (moment.window === null) stage.clock.stop();
  else stage.clock.run(60, performance.now() + 45000);
  return stage.show(game, scene, moment);
}"""
_SKIP = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000;
}"""


class Stage:
    """A game's part of the page. Its host only notes the moves that it is sent."""

    def __init__(self, page, name, names):
        self.page, self.name, self.names = page, name, names
        self.game, self.screen = catalog.game(name), screen_of(name)

    async def mount(self, accepts=None):
        """Starts afresh. Unless `accepts` is given, a move waits for the page's `answer()`."""
        await self.page.evaluate(_MOUNT, accepts)

    async def show(self, state, seat, since="jumped", names=None):
        """Shows a position from a seat, or to an onlooker."""
        self.state, self.seat, self.view = state, seat, self.game.view(state, seat)
        names = (names or self.names)[: _SEATS[self.name](self.view)]
        self.context = RenderContext(voice("en"), names, hints=True)
        window = self.game.window(state)
        due = window.id if window and seat in window.seats else None
        await self._draw(self.screen.scene(self.view, self.context), due, since, is_replay=False)

    async def replay(self, state):
        await self.show(state, 0)
        views = [self.game.view(state, seat) for seat in range(len(self.context.names))]
        scene, _ = self.screen.replay(views, views, (), 0, self.context)
        await self._draw(scene, None, "jumped", is_replay=True)

    async def go_on(self, action=None):
        """Shows what comes of a move by whoever is to move, or else of the last that was sent."""
        seat = self.game.window(self.state).seats[0] if action else self.seat
        move = self.game.read(action or (await self.sent())[-1])
        await self.show(self.game.act(self.state, seat, move), self.seat, "moved")

    async def sent(self):
        return await self.page.evaluate("sent")

    async def skip_a_second(self):
        """Moves the page's clock on, so that the next press is not half of a double tap."""
        await self.page.evaluate(_SKIP)

    async def _draw(self, scene, window, since, is_replay):
        names = self.context.names
        players = [{"name": name, "kind": "user", "away": False, "total": -128} for name in names]
        moment = {"players": players, "seat": self.seat, "window": window, "since": since}
        moment |= {"hints": True, "isReplay": is_replay}
        await self.page.evaluate(_SHOW, [self.name, _as_json(scene), moment])

    def _ask(self, question, _):
        return _as_json(self.screen.answer(self.view, question, self.context))

    def _hint(self):
        return _as_json(self.screen.hint(self.view, self.context, None))


@asynccontextmanager
async def open_stage(page, game, names):
    """Serves the page's files, and mounts a game in this page."""
    files, app = PageFiles(URL("http://127.0.0.1")), web.Application()
    app.router.add_get("/texts.json", files.texts)
    app.router.add_get("/{name:.*}", files.file)
    stage = Stage(page, game, names)
    await page.expose_function("askGame", stage._ask)
    await page.expose_function("askHint", stage._hint)
    async with TestServer(app) as server:
        await page.goto(str(server.make_url("/")))
        await page.locator(".notice").wait_for()
        await stage.mount()
        yield stage


def _as_json(message):
    return msgspec.json.decode(msgspec.json.encode(message))
