from tests.support.book import table  # noqa: F401
