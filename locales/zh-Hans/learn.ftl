exercise-unknown = 找不到这个牌局。发送 /learn 查看课程。
exercise-again = 再试一次
exercise-good = ✅ { $text }
exercise-bad = 🤔 { $text }
page-exercise-good = { exercise-good }
page-exercise-bad = { exercise-bad }
