from tests.support.scorebook import club  # noqa: F401
