exercise-unknown = 找不到這個牌局。傳 /learn 查看課程。
exercise-again = 再試一次
exercise-good = ✅ { $text }
exercise-bad = 🤔 { $text }
page-exercise-good = { exercise-good }
page-exercise-bad = { exercise-bad }
