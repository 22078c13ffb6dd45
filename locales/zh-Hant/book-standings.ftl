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
