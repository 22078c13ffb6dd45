"""The parts of a running bot that all tables share."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from random import Random

from bot.core.tables.front_ends import Listener, UpdateSource
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.workers import Workers
from storage.database import Database


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    db: Database
    clock: Clock
    jobs: Jobs
    ai_pool: Workers
    rng: Random
    paced: bool
    """Whether computers pause before a move."""
    listeners: list[Listener] = field(default_factory=list)
    sources: list[UpdateSource] = field(default_factory=list)
    watchers: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By table and person: how many live screens, such as the Mini App's, are in their sight."""

    @property
    def online_for(self) -> float:
        """The seconds since the last outage of any connection to players."""
        now = self.clock.steady()
        return min((now - source.reconnected_at for source in self.sources), default=inf)
