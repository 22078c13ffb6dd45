name-computer = 电脑{ $number }

button-unknown = 这个按钮已经失效，请重新发一次命令。
link-unknown = 这个链接无效。请在群里的牌桌下面点“入座”，或发 /help 看说明。

trouble-anonymous = 你正以匿名管理员或频道的身份发言，我认不出你是谁，也没法给你发牌。请换回自己的账号，或者直接点按钮。
trouble-bug = 我这边出了点问题，请再试一次。架设机器人的人可以在日志里查到原因。
trouble-command = 没有这个命令，发 /help 看看有哪些。
trouble-disk = 磁盘满了或被占用，没能存下来，这一步不算。请稍后再试；一直这样的话，请告诉架设机器人的人。
trouble-flood = 太快了，歇几秒再试。
trouble-telegram = 暂时查不到这个群的信息，请再试一次。
trouble-text = 我只看得懂命令和按钮。发 /hand 看手牌，发 /help 看说明。
trouble-unlisted = 这个机器人只在指定的群里使用。如果你在其中一个群，请先到群里入座；不然请把这个编号告诉架设机器人的人：{ $chat }
