"""The score book's commands, buttons and typed lines.

A button's data is `route:page:arguments`. Under `book` and `rec` the page takes the place of the
tapped message, and under `bnew` and `rnew` it comes as a new one. `gbook` and `gnew` are `book` and
`bnew` in a DM, for the book of a group.
"""

from bot.chat.handlers.book.dispatch import Dispatcher
from bot.chat.handlers.book.entries.routes import PAGES as ENTRIES
from bot.chat.handlers.book.people.routes import PAGES as PEOPLE
from bot.chat.handlers.book.real.routes import PAGES as REAL
from bot.chat.handlers.book.real.seat_routes import PAGES as SEATS
from bot.chat.handlers.book.settle.routes import LINKS
from bot.chat.handlers.book.settle.routes import PAGES as SETTLE
from bot.chat.handlers.book.standings.routes import PAGES as STANDINGS

PAGES = ENTRIES | STANDINGS | PEOPLE | SEATS | REAL | SETTLE

ROUTES = Dispatcher(PAGES).routes() | LINKS
