exercise-unknown = 找不到這個牌局。傳 /learn 查看課程。
exercise-again = 再試一次
exercise-good = ✅ { $text }
exercise-bad = 🤔 { $text }
page-exercise-good = { exercise-good }
page-exercise-bad = { exercise-bad }

command-learn = 新手入門，一分鐘一課
menu-learn = 🎓 新手入門
learn-in-private = 課程在私訊裡，可以慢慢學。
learn-which =
    <b>新手入門</b>
    先在牌桌上學幾課，每課一分鐘，再和新手電腦打第一局。想學哪一種？
learn-game = 學{ $game } · { $done }/{ $count }
learn-numbered = { $number }. { $title }
learn-done = ✓ { $title }
learn-next = 下一課
learn-all = ‹ 課程
learn-games = ‹ 玩法
learn-first-hand = 打第一局
page-learn = 還不會打？
page-lessons = 課程
page-learn-next = 下一步
