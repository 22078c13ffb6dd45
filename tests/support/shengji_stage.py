"""Shows any position of Shengji in the page, with the rules behind it but no table or socket."""

import msgspec

from bot.web.games.shengji import SCREEN
from bot.wording.context import RenderContext
from games.shengji import GAME
from locales import voice

NAMES = ("Ann", "Bo", "Christopher W…", "王大妈", "Ed", "Florence", "Computer 1", "Hana")

_MOUNT = """async (language) => {
  const { Stage } = await import("./table/stage.js");
  await (await import("./texts.js")).loadTexts(language);
  window.stage = new Stage({ move: sendMove, ask: askGame, hint: askHint });
  const felt = Object.assign(document.createElement("div"), { className: "felt" });
  felt.append(document.createElement("header"), stage.root);
  document.getElementById("page").replaceChildren(felt);
}"""
_SHOW = """([scene, moment]) => {
  if (moment.window === null) stage.clock.stop();
  else stage.clock.run(60, performance.now() + 45000);
  return stage.show("shengji", scene, moment);
}"""
_SKIP = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000;
}"""


class ShengjiStage:
    """`sent` holds each move that the page has sent. It is refused if `refuses` is set."""

    def __init__(self, page):
        self.page, self.sent, self.refuses = page, [], False

    async def open(self, url, language="en"):
        self.say = voice(language)
        await self.page.expose_function("sendMove", self._move)
        await self.page.expose_function("askGame", self._ask)
        await self.page.expose_function("askHint", self._hint)
        await self.page.goto(url)
        await self.page.locator(".notice").wait_for()
        await self.page.evaluate(_MOUNT, language)
        return self

    async def show(self, state, seat, since="jumped"):
        """Shows a position from a seat, or to an onlooker."""
        self.state, self.seat, self.view = state, seat, GAME.view(state, seat)
        self.context = RenderContext(self.say, NAMES[: self.view.seats])
        window = self.view.window if self.view.due else None
        await self._draw(SCREEN.scene(self.view, self.context), window, since, is_replay=False)

    async def replay(self, state):
        await self.show(state, 0)
        views = [GAME.view(state, seat) for seat in range(self.view.seats)]
        scene, _ = SCREEN.replay(views, views, (), 0, self.context)
        await self._draw(scene, None, "jumped", is_replay=True)

    async def go_on(self, action=None):
        """Shows what comes of a move by whoever is to move, or else of the last that was sent."""
        seat = GAME.window(self.state).seats[0] if action else self.seat
        after = GAME.act(self.state, seat, GAME.read(action or self.sent[-1]))
        await self.show(after, self.seat, "moved")

    async def skip_a_second(self):
        """Moves the page's clock on, so that the next press is not half of a double tap."""
        await self.page.evaluate(_SKIP)

    async def _draw(self, scene, window, since, is_replay):
        names = self.context.names
        players = [{"name": name, "kind": "user", "away": False, "total": None} for name in names]
        moment = {"players": players, "seat": self.seat, "window": window, "since": since}
        moment |= {"hints": True, "isReplay": is_replay}
        await self.page.evaluate(_SHOW, [_as_json(scene), moment])

    def _move(self, action):
        self.sent.append(action)
        return not self.refuses

    def _ask(self, question, _):
        return _as_json(SCREEN.answer(self.view, question, self.context))

    def _hint(self):
        return _as_json(SCREEN.hint(self.view, self.context, None))


def _as_json(message):
    return msgspec.json.decode(msgspec.json.encode(message))
