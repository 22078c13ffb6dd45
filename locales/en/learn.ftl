# Positions to try, and the list of lessons.

exercise-unknown = I do not know that position. Send /learn for the lessons.
exercise-again = Try again
exercise-good = ✅ { $text }
exercise-bad = 🤔 { $text }
page-exercise-good = { exercise-good }
page-exercise-bad = { exercise-bad }

command-learn = Learn to play, in one-minute lessons
menu-learn = 🎓 Learn to play
learn-in-private = The lessons are in a private chat with me, where you can take your time.
learn-which =
    <b>Learn to play</b>
    A few one-minute lessons at the table, and then a first hand against gentle computers. Which game?
learn-game = Learn { $game } · { $done }/{ $count }
learn-numbered = { $number }. { $title }
learn-done = ✓ { $title }
learn-next = Next lesson
learn-all = ‹ Lessons
learn-games = ‹ Games
learn-first-hand = Play a first hand
page-learn = New to the game?
page-lessons = Lessons
page-learn-next = Next
