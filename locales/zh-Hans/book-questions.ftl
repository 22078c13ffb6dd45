book-question-people = 人数太多，最多 { $most } 人。
book-question-balance = “{ $name }”的余额必须是整数，最多 15 位。
book-question-sum = 各人余额加起来必须是零，现在是 { $total }。
