"""The parts of a running bot that the Mini App's handlers share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.config import Config
from bot.core.actor import Actor
from bot.core.review.service import ReviewService
from bot.core.scorebook.book import ScoreBook
from bot.core.tables.service import TableService
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.workers import Workers
from storage.chats import Chat
from storage.database import Database
from storage.people import Person


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    config: Config
    db: Database
    clock: Clock
    jobs: Jobs
    ai_pool: Workers
    tables: TableService
    score_book: ScoreBook
    reviews: ReviewService
    actor_in: Callable[[Chat, Person], Awaitable[Actor]]
    """Asks Telegram whether a user is a member or an admin of a chat."""
