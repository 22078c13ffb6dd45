question-missing = 缺少“{ $field }”这一项。
question-type = “{ $field }”必须是{ $kind ->
        [int] 整数
        [bool] 布尔值
        [list] 列表
        [texts] 字符串列表
        [dict] 对象
       *[str] 字符串
    }。
question-choice = “{ $field }”不能是“{ $value }”，可选：{ $choices }。
question-range = “{ $field }”必须在 { $least } 到 { $most } 之间。
question-house-rule = 这个游戏没有“{ $value }”这条家规，可选：{ $choices }。
