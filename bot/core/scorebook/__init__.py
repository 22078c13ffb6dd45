"""The score book as a service: its rules and its numbers, for any front end.

`book.ScoreBook.open` gives a `Book`, which is one chat's book as one person uses it. The other
modules, one for each subject, are functions of that `Book`. A function that takes `key` is a
command: it commits once, together with its key, or raises `Refusal` with nothing changed.
"""
