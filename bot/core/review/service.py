"""Makes each review once, in the background and behind every table's work, and keeps it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from bot.core.errors import Refusal
from bot.core.review import judge
from bot.core.review.decisions import OwnDeal
from bot.core.tables import computers
from bot.runtime.jobs import Jobs
from bot.runtime.workers import Workers
from games.lookahead import Analysis
from storage import reviews
from storage.database import Database
from storage.reviews import Review

log = logging.getLogger(__name__)

MOST_AT_ONCE = 3
"""Reviews that one person may be waiting for."""
LEAST_SHARE = 0.25
"""Reviews that are made at once share the work of one, down to this share each."""
LOADING_TRIES = 360
"""Each waits `computers.LOADING_WAIT` for `expert`, which a slow machine compiles in a minute."""


class Progress(NamedTuple):
    """How far a review has got."""

    done: float = 0
    """From 0 to 1."""
    is_loading: bool = False
    """Whether it waits for `expert` to be loaded."""


@dataclass(slots=True)
class _Making:
    state: Progress | Review | None = field(default_factory=Progress)
    """None once it has failed."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def set(self, state: Progress | Review | None) -> None:
        self.state = state
        self.changed.set()
        self.changed = asyncio.Event()


class ReviewService:
    """The one way to a review, for both front ends."""

    def __init__(self, db: Database, jobs: Jobs, ai_pool: Workers) -> None:
        self._db, self._jobs, self._ai_pool = db, jobs, ai_pool
        self._making: dict[tuple[int, int], _Making] = {}
        self._asking = asyncio.Lock()

    async def ask(self, deal: OwnDeal, *, wait: bool = False) -> Progress | Review:
        """The review of a deal, or how far it has got. With `wait`, once it has got further.

        It is begun if it is neither kept nor under way, and goes on even if nobody asks again.
        """
        making = await self._find_or_begin(deal)
        if wait and isinstance(making.state, Progress):
            await making.changed.wait()
        if making.state is None:
            raise Refusal("review-failed")
        return making.state

    async def _find_or_begin(self, deal: OwnDeal) -> _Making:
        key = (deal.person.id, deal.id)
        if not deal.choices:
            raise Refusal("review-not-by-you" if deal.made_by_others else "review-no-choice")
        async with self._asking:
            if key in self._making:
                return self._making[key]
            if kept := await reviews.find(self._db.reader, *key):
                return _Making(kept)
            if sum(person == deal.person.id for person, _ in self._making) >= MOST_AT_ONCE:
                raise Refusal("review-too-many", most=MOST_AT_ONCE)
            making = self._making[key] = _Making()
            self._jobs.start(self._make(deal, making))
            return making

    async def _make(self, deal: OwnDeal, making: _Making) -> None:
        ask = partial(analyse, self._ai_pool, deal.finished.game.name)

        def note_loading() -> None:
            assert isinstance(making.state, Progress)
            making.set(making.state._replace(is_loading=True))

        async def ask_in_turn(view: Any, seed: int, work: float, include: Any) -> Analysis[Any]:
            share = max(LEAST_SHARE, 1 / len(self._making))
            return await ask(view, seed, work * share, include, note_loading)

        review = None
        try:
            choices = list(deal.choices.values())
            made = await judge.review(
                choices, ask_in_turn, judge.WORK, lambda done: making.set(Progress(done))
            )
            async with self._db.transaction() as tx:
                await reviews.add(tx, deal.person.id, deal.id, made)
            review = made
        except Exception:
            log.exception("Deal %d could not be reviewed", deal.id)
        del self._making[deal.person.id, deal.id]
        making.set(review)


async def analyse(
    ai_pool: Workers,
    game: str,
    view: Any,
    seed: int,
    work: float,
    include: Sequence[Any],
    while_loading: Callable[[], object] = lambda: None,
) -> Analysis[Any]:
    """Asks `expert` when no table needs a worker, and again for as long as it is being loaded."""
    for _ in range(LOADING_TRIES):
        found = await ai_pool.run_when_idle(computers.analyse, game, view, seed, work, include)
        if found is not None:
            return found
        while_loading()
    raise Refusal("review-failed")
