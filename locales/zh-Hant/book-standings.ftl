# The score book: entries of every kind, periods, seasons and ratings.

book-kind-fine = 罰分
book-kind-payment = 付款
book-kind-expense = 分攤費用
book-kind-debt = 舊帳
book-kind-conversion = 換算
book-kind-stake = 補算金額
book-game-unnamed = 其他遊戲
book-headline = { $what }：{ $changes }
book-note-long = 備註太長了，最多 { $most } 個字。沒有記帳。
book-day-future = { $day } 還沒到。沒有記帳。
book-correct-same = { $tag } 本來就是這樣記的，沒有改動。
book-correct-other-kind = { $tag } 是另一類記錄。請先撤銷它，再記新的。
book-button-fix-or-undo = 更正或撤銷
book-export-no-arguments = 不能只匯出「{ $word }」。請單獨傳 /export 匯出整本帳，再在試算表裡篩選。
book-taken-back = ↩️ <b>{ $name } 撤回了對 { $old } 的更正。</b>已恢復原樣，現在是 { $tag }。
book-taken-back-already = { $name } 已經撤回了那次更正。這次沒有改動。
book-taken-back-short = 更正已撤回。
book-take-back-not-yours = 只有收款的 { $name } 能撤回這次更正。
book-button-take-back = 撤回更正
