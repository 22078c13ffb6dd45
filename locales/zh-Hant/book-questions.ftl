book-question-people = 人數太多，最多 { $most } 人。
book-question-balance = 「{ $name }」的餘額必須是整數，最多 15 位。
book-question-sum = 各人餘額加起來必須是零，現在是 { $total }。
