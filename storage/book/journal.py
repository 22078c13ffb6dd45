"""The former name of `export`."""

from storage.book.export import chats
from storage.book.export import entries as entries

holders = chats
