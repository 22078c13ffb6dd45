"""The result of a check."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    """How a check ended. The value is the word that is printed."""

    OK = "ok"
    FAIL = "FAIL"
    SKIP = "skip"
    """It could not be checked, as another check failed."""


class Finding(NamedTuple):
    """One line of the doctor's report, with advice in `fix` if the check failed."""

    subject: str
    verdict: Verdict
    text: str
    fix: str = ""


def passed(subject: str, text: str) -> Finding:
    return Finding(subject, Verdict.OK, text)


def failed(subject: str, text: str, fix: str = "") -> Finding:
    return Finding(subject, Verdict.FAIL, text, fix)


def skipped(*subjects: str) -> list[Finding]:
    return [Finding(subject, Verdict.SKIP, "Mend the above first.") for subject in subjects]
