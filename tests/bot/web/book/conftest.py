from tests.support.app_book import book_of, evening
from tests.support.book import table
from tests.support.browser import page

__all__ = ["book_of", "evening", "page", "table"]
