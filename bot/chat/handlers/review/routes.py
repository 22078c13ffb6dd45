"""Takes a review's buttons and links, and keeps its message up to date while it is made."""

from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from bot.chat.handlers.review import pages
from bot.chat.handlers.tables.buttons import ACCURACY, ASK_REVIEW, REVIEW, review_button
from bot.chat.messages.button_data import ButtonData, number
from bot.chat.messages.content import ChatAddress, Content
from bot.chat.outbox.budget import Urgency
from bot.chat.routing.request import Request, Services
from bot.chat.routing.routes import Routes
from bot.core.errors import Refusal
from bot.core.review import accuracy
from bot.core.review.decisions import OwnDeal, open_own_deal
from bot.core.review.service import Progress, ReviewService
from bot.wording.review.report import report
from bot.wording.text import lines
from locales import voice
from storage import live, people
from storage.reviews import Review

_LIVE = "review:"
"""Begins the key of a message that shows progress. The user's id and the deal's follow."""


class ChatReviews:
    """Shows reviews in their players' DMs, and nowhere else."""

    def __init__(self, services: Services, reviews: ReviewService) -> None:
        self._services, self._reviews = services, reviews
        self._following: set[str] = set()

    @property
    def routes(self) -> Routes:
        return Routes(
            taps={ASK_REVIEW: self._ask, REVIEW: self._turn_page, ACCURACY: _show_accuracy},
            links={ASK_REVIEW: self._ask, ACCURACY: _show_accuracy},
        )

    async def resume(self) -> None:
        """Makes the reviews whose progress was on show when the bot stopped."""
        reader = self._services.db.reader
        for key in await live.keys(reader, _LIVE):
            user, deal_id = map(int, key.removeprefix(_LIVE).split(":"))
            self._following.add(key)
            self._services.jobs.start(self._follow(key, user, deal_id))

    async def _ask(self, request: Request) -> None:
        """Sends a review as a new message. The data, or the link's end, is the deal's id."""
        deal_id = number(request.text)
        deal = await open_own_deal(self._services.db.reader, deal_id, request.person)
        state = await self._reviews.ask(deal)
        if _must_open_dm(request, f"{ASK_REVIEW}-{deal_id}"):
            return
        if isinstance(state, Review):
            _send_to_dm(request, self._summary(deal, state))
        else:
            self._show_progress(request, deal)

    async def _turn_page(self, request: Request) -> None:
        """Shows the summary or, if the data has its number after the deal's id, one decision."""
        if not request.chat.private:
            raise Refusal("button-unknown")
        data = ButtonData(request.text)
        deal = await open_own_deal(self._services.db.reader, data.number(), request.person)
        wanted, state = data.optional_number(), await self._reviews.ask(deal)
        if isinstance(state, Progress):
            self._show_progress(request, deal)
        elif wanted is None:
            request.show(self._summary(deal, state))
        else:
            worded = report(deal, state, request.say)
            numbers = [each.number for each in worded.decisions]
            if wanted not in numbers:
                raise Refusal("button-unknown")
            request.show(pages.decision_page(worded, numbers.index(wanted), deal, request.say))

    def _show_progress(self, request: Request, deal: OwnDeal) -> None:
        user = request.event.user.id
        if (key := f"{_LIVE}{user}:{deal.id}") not in self._following:
            self._following.add(key)
            self._services.jobs.start(self._follow(key, user, deal.id))
        if request.is_tap:
            request.toast(request.say("review-coming"))

    async def _follow(self, key: str, user: int, deal_id: int) -> None:
        """Keeps one message up to date, until it shows the review or why there is none."""
        outbox, place, shown = self._services.outbox, ChatAddress(user), None
        try:
            async for content, is_last in self._contents(user, deal_id):
                if content != shown:
                    urgency = Urgency.REPLY if is_last or shown is None else Urgency.AFTER_MOVE
                    done = partial(outbox.release, [key]) if is_last else None
                    outbox.show(
                        key, place, partial(replace, content), urgency, last=is_last, done=done
                    )
                    shown = content
        finally:
            self._following.discard(key)

    async def _contents(self, user: int, deal_id: int) -> AsyncIterator[tuple[Content, bool]]:
        """Each version of the message, and whether it is the last."""
        reader = self._services.db.reader
        person = await people.find(reader, user)
        assert person
        say = voice(person.language)
        try:
            deal = await open_own_deal(reader, deal_id, person)
            state = await self._reviews.ask(deal)
            while isinstance(state, Progress):
                yield pages.progress_page(state, deal, say), False
                state = await self._reviews.ask(deal, wait=True)
            yield self._summary(deal, state), True
        except Refusal as refusal:
            again = review_button(deal_id, say)
            yield Content(lines(say(refusal.key, **refusal.details)), ((again,),)), True

    def _summary(self, deal: OwnDeal, review: Review) -> Content:
        say, app_url = voice(deal.person.language), self._services.messenger.app_url
        return pages.summary_page(report(deal, review, say), deal, say, app_url)


async def _show_accuracy(request: Request) -> None:
    """Sends whoever asks their own accuracy."""
    if not _must_open_dm(request, ACCURACY):
        games = await accuracy.of_person(request.services.db.reader, request.person.id)
        _send_to_dm(request, pages.accuracy_page(games, voice(request.person.language)))


def _must_open_dm(request: Request, payload: str) -> bool:
    """Leads someone whom the bot cannot write to into its DM. Returns whether that was needed."""
    if not request.person.reachable:
        request.toast(url=request.services.messenger.link(payload))
    return not request.person.reachable


def _send_to_dm(request: Request, content: Content) -> None:
    user = request.event.user.id
    request.services.outbox.post(ChatAddress(user), content, asker=user)
    if not request.chat.private:
        request.toast(request.say("finished-sent"))
