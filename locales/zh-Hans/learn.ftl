exercise-unknown = 找不到这个牌局。发送 /learn 查看课程。
exercise-again = 再试一次
exercise-good = ✅ { $text }
exercise-bad = 🤔 { $text }
page-exercise-good = { exercise-good }
page-exercise-bad = { exercise-bad }

command-learn = 新手入门，一分钟一课
menu-learn = 🎓 新手入门
learn-in-private = 课程在私聊里，可以慢慢学。
learn-which =
    <b>新手入门</b>
    先在牌桌上学几课，每课一分钟，再和新手电脑打第一局。想学哪一种？
learn-game = 学{ $game } · { $done }/{ $count }
learn-numbered = { $number }. { $title }
learn-done = ✓ { $title }
learn-next = 下一课
learn-all = ‹ 课程
learn-games = ‹ 玩法
learn-first-hand = 打第一局
page-learn = 还不会打？
page-lessons = 课程
page-learn-next = 下一步
