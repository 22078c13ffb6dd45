# Positions to try, and the list of lessons.

exercise-unknown = I do not know that position. Send /learn for the lessons.
exercise-again = Try again
exercise-good = ✅ { $text }
exercise-bad = 🤔 { $text }
page-exercise-good = { exercise-good }
page-exercise-bad = { exercise-bad }
