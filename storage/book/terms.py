"""The former name of `settings`."""

from storage.book.settings import get as get
