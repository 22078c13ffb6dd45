# The score book: entries of every kind, periods, seasons and ratings.

book-kind-fine = 罚分
book-kind-payment = 付款
book-kind-expense = 分摊费用
book-kind-debt = 旧账
book-kind-conversion = 换算
book-kind-stake = 补算金额
book-game-unnamed = 其他游戏
book-headline = { $what }：{ $changes }
book-note-long = 备注太长了，最多 { $most } 个字。没有记账。
book-day-future = { $day } 还没到。没有记账。
book-correct-same = { $tag } 本来就是这样记的，没有改动。
book-correct-other-kind = { $tag } 是另一类记录。请先撤销它，再记新的。
book-button-fix-or-undo = 更正或撤销
