question-missing = 缺少「{ $field }」這一項。
question-type = 「{ $field }」必須是{ $kind ->
        [int] 整數
        [bool] 布林值
        [list] 清單
        [texts] 字串清單
        [dict] 物件
       *[str] 字串
    }。
question-choice = 「{ $field }」不能是「{ $value }」，可選：{ $choices }。
question-range = 「{ $field }」必須在 { $least } 到 { $most } 之間。
question-house-rule = 這個遊戲沒有「{ $value }」這條家規，可選：{ $choices }。
