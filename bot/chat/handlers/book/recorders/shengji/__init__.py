"""Shengji at a real table: who dealt, who joined them, and the attackers' points."""

from bot.chat.handlers.book.recorders.protocol import Recorder
from bot.chat.handlers.book.recorders.shengji import line, pages, wording

RECORDER = Recorder(
    pages=pages.PAGES,
    lineup=wording.lineup,
    first_step=pages.first_step,
    form=pages.form,
    echo=wording.echo,
    read=line.read,
    example=wording.example,
    adjustments=pages.adjustments,
)
