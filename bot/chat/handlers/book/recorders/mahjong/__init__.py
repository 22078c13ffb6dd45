"""Mahjong at a real table: the winner and their tai, and the others' bases."""

from bot.chat.handlers.book.recorders.mahjong import line, pages
from bot.chat.handlers.book.recorders.protocol import Recorder

RECORDER = Recorder(
    pages=pages.PAGES,
    lineup=pages.lineup,
    first_step=pages.first_step,
    form=pages.form,
    echo=pages.echo,
    read=line.read,
    example=pages.example,
    adjustments=pages.adjustments,
)
