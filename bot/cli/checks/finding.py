"""What a check found."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    OK = "ok"
    FAIL = "FAIL"
    SKIP = "skip"
    """It could not be checked, as another check failed."""


class Finding(NamedTuple):
    subject: str
    verdict: Verdict
    text: str
    mend: str = ""


def fine(subject: str, text: str) -> Finding:
    return Finding(subject, Verdict.OK, text)


def failed(subject: str, text: str, mend: str = "") -> Finding:
    return Finding(subject, Verdict.FAIL, text, mend)


def skipped(*subjects: str) -> list[Finding]:
    return [Finding(subject, Verdict.SKIP, "Mend the above first.") for subject in subjects]
