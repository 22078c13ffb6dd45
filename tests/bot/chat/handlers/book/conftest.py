from tests.support.book import evening, table  # noqa: F401
