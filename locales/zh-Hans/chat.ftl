name-computer = 电脑{ $number }

button-unknown = 这个按钮已经失效，请重新发一次命令。
button-without-message = Telegram 没告诉我这个按钮属于哪条消息，所以这一下不算。请再点一次，或重新发一次命令。
link-unknown = 这个链接无效。请在群里的牌桌下面点“入座”，或发 /help 看说明。

file-sent-in-dm = 这个群不允许我发文件，已经私聊发给你了。
file-forbidden = 这个群不允许我发文件，我也没法私聊你。请先打开和我的私聊点“开始”，再回群里重发一次；或者请管理员允许发文件。
file-forbidden-anonymous = 这个群不允许我发文件，而你正在匿名发言。请换回自己的账号再发一次，我会私聊发给你；或者在群里允许发文件。

trouble-admin-unconfirmed = Telegram 不肯告诉我谁是群管理员。如果你是，请把我也设为管理员。
trouble-anonymous = 你正以匿名管理员或频道的身份发言，我认不出你是谁，也没法给你发牌。请换回自己的账号，或者直接点按钮。
trouble-bug = 我这边出了点问题，请再试一次。架设机器人的人可以在日志里查到原因。
trouble-command = 没有这个命令，发 /help 看看有哪些。
trouble-damaged = 数据库损坏了，这一步不算。请告诉架设机器人的人，用备份恢复。
trouble-disk = 磁盘满了或被占用，没能存下来，这一步不算。请稍后再试；一直这样的话，请告诉架设机器人的人。
trouble-flood = 太快了，歇几秒再试。
trouble-telegram = 暂时查不到这个群的信息，请再试一次。
trouble-text = 我只看得懂命令和按钮。发 /hand 看手牌，发 /help 看说明。
trouble-unlisted = 这个机器人只在指定的群里使用。如果你在其中一个群，请先到群里入座；不然请把这个编号告诉架设机器人的人：{ $chat }
