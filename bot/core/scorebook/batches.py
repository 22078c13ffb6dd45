"""Undoes and puts back entries that were recorded together: a sheet's results, or a recount."""

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import BatchUndone, EntriesRecorded, RecountTakenBack
from storage.book import entries
from storage.book.entry import Entry


async def ending_in(book: Book, last: Entry) -> list[Entry]:
    """An entry and those recorded together with it before it, undone or not, the oldest first."""
    if last.batch is None:
        return [last]
    return await entries.of_batch(book.reader, book.id, last.batch, last.number)


async def undo(book: Book, last: int, *, key: str) -> None:
    """Undoes the batch that ends in this number, or takes it back if it was a recount.

    It is refused unless that is the latest entry, and the actor may undo each of them.
    """
    batch = await ending_in(book, await history.get(book, last))
    for entry in batch:
        await corrections.check_may_undo(book, entry)
    if last != await history.length(book):
        raise Refusal("book-batch-late")
    originals = [await corrections.uncorrected(book, entry) for entry in batch]
    async with book.transaction(key) as tx:
        if any(originals):
            restored = [
                (await corrections.exchange(tx, book, entry, original, restores=original.number))[0]
                for entry, original in zip(batch, originals, strict=True)
                if original
            ]
            await book.publish(tx, RecountTakenBack(tuple(restored)))
        else:
            for entry in reversed(batch):
                await corrections.reverse(tx, book, entry)
            await book.publish(tx, BatchUndone(tuple(batch)))


async def put_back(book: Book, last: int, *, key: str) -> None:
    """Records again the batch that `undo` has just undone."""
    undone = await ending_in(book, await history.get(book, last))
    if await history.length(book) != last + len(undone) or not all(e.undone for e in undone):
        raise Refusal("book-redo-late")
    await corrections.check_may_put_back(book, undone[0])
    batch = await history.batch_for(book, len(undone))
    async with book.transaction(key) as tx:
        again = [
            (await corrections.post_again(tx, book, old, restores=old.number, batch=batch))[0]
            for old in undone
        ]
        await book.publish(tx, EntriesRecorded(tuple(again)))
