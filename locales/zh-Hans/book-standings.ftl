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
book-export-no-arguments = 不能只导出“{ $word }”。请单独发送 /export 导出整本账，再在表格里筛选。
book-taken-back = ↩️ <b>{ $name } 撤回了对 { $old } 的更正。</b>已恢复原样，现在是 { $tag }。
book-taken-back-already = { $name } 已经撤回了那次更正。这次没有改动。
book-taken-back-short = 更正已撤回。
book-take-back-not-yours = 只有收款的 { $name } 能撤回这次更正。
book-button-take-back = 撤回更正
