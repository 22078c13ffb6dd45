book-tables = <b>线下牌桌</b> · 点你那一桌，或者再开一桌
book-tables-none =
    <b>给线下牌桌记分</b>
    你们打什么？
book-tables-too-many = 已经开了 { $most } 桌。请先在某一桌的“换人”里收桌。
book-table = <b>{ $table } 号桌 · { $game }</b>
book-table-closed = 这一桌已经收了，打过的牌局都还在账本里。
book-table-last = 上一局：{ $line }
book-table-typed = 也可以发 <code>/record { $example }</code>
book-table-adjusted = { $name } 刚改过。
book-count-no-table = 要记下这个台数，请先开一桌麻将并坐满，再回去点那个按钮。

book-seat-empty = （空位）
book-seat-guest = { $name }（客人）
book-seated = { $name } 已入座。
book-seating-full = 要换人，点 ✕ 让人下桌，或者直接回复，比如“小王替老陈”。
book-seating-example = /record 麻将 阿安、阿宝、小陈、奶奶
book-guests-question = 客人叫什么？请回复名字，几个人用逗号隔开。客人的收付款由你来确认。
book-guests-example = 奶奶，李叔
book-guests-too-many = 这里已有 { $most } 位客人，不能再加了。

book-button-new-table = ＋ { $game }
book-button-tables = 所有牌桌
book-button-seats = 换人
book-button-adjust = { $unit ->
        [levels] 改庄家、级数
       *[tai] 改庄家
    }
book-button-type = 打字记…
book-button-mend = 改 { $tag }
book-button-me = 算我一个
book-button-guests = 加客人…
book-button-close = 收桌
book-button-change = 改一下…
book-button-save = ✓ 记下
book-button-another-hand = 是新的一局，记下

book-dealer-is = { $name } 坐庄
book-check = 核对后点“记下”。
book-preview = <b>还没记</b>
book-type-number = 其他数字…
book-number-question = 请回复数字。
book-correcting = <b>更正 { $tag }</b>
book-recorded = ✅ { $name } 记下了 { $tag }
book-recorded-short = 已记为 { $tag }。
book-corrected = ✅ { $name } 更正了 { $old }，现在是 { $tag }
book-hand-incomplete = 请先点这一局的数字。
book-hand-changed = { $name } 刚改过这一局，请核对后再点“记下”。
book-hand-already = 这一局 { $name } 已经记过了，是 { $tag }。
book-hand-recent = ⚠️ { $name } 刚记了 { $line }。这是另外一局吗？
book-hand-twin = ⚠️ <b>{ $name } 刚记了一样的一局：{ $tag }。</b>如果就是那一局，请点“取消”。

book-mahjong-seat = { $wind ->
       *[0] 东 <b>{ $name }</b> { $total } · 庄
        [1] 南 <b>{ $name }</b> { $total }
        [2] 西 <b>{ $name }</b> { $total }
        [3] 北 <b>{ $name }</b> { $total }
    }
book-mahjong-who-won = 这一局谁胡了？
book-mahjong-who-won-tai = 这 { $tai } 台是谁胡的？
book-mahjong-who-and-dealer = 点谁胡了，或者这一局是谁坐庄。
book-mahjong-drawn = 黄牌
book-mahjong-change = 改赢家…
book-mahjong-winner-row = 🏆 { $name } 的台数 ↓
book-mahjong-base-row = { $name } 的底台 ↓
book-mahjong-pick-all = 点 { $name } 翻倍前的台数，再点各家的底台（没有就不用点），然后点“记下”。
book-mahjong-pick-tai = 点 { $name } 翻倍前的台数。
book-mahjong-pick-base = 点 { $name } 的底台。
book-mahjong-set-dealer = 点下一局谁坐庄。
book-mahjong-won = 🏆 <b>{ $name }</b> 胡 { $how ->
       *[plain] { $tai } 台
        [doubled] { $tai } 台，翻倍为 { $total } 台
        [capped] { $tai } 台，封顶 { $total } 台
    }
book-mahjong-was-drawn = <b>黄牌。</b>{ $dealer } 坐庄，不计输赢。
book-mahjong-note-dealer = 庄
book-mahjong-note-base = 底台 { $base }
book-mahjong-example = { $winner } 14台，{ $first } 3，{ $second } 5
book-line-mahjong = 请回复谁胡了几台（翻倍前），再写各家的底台：<code>{ $example }</code>。没人胡就回复 <code>黄牌</code>。
book-mahjong-winner-first = 看不出是谁胡的，请先写胡牌的人。
book-mahjong-no-number = { $name } 后面没有数字。
book-mahjong-drawn-alone = 黄牌不用写名字和数字。

book-shengji-who-dealt = { $count ->
        [1] 打完这一局，点一下庄家。
       *[other] 打完这一局，点是谁拿的底牌。
    }
book-shengji-dealer-row = { $name } 坐庄 · 改一下
book-shengji-pick = 闲家 { $attackers } 抓了多少分？抠底和罚分都算在内。
book-shengji-level-row = { $side } ↓
book-shengji-example = { $dealer } 坐庄 65分
book-line-shengji = 请回复谁坐庄、闲家抓了多少分：<code>{ $example }</code>
book-shengji-name-dealer = 看不出是谁坐庄。请先写庄家，再写闲家的得分。

book-typed-refused =
    { $cause }这次没有记账。
    例如：{ $example }
book-typed-long = 太长了，最多 { $most } 个字。
book-typed-unknown = 不认识“{ $word }”，这里没有这个人或这种写法。
book-typed-unseen = 还没在这里见过 { $word }，请本人点“算我一个”。
book-typed-twice = { $name } 写了两次。
book-typed-no-name = 里面没有名字。
book-typed-bad-name = “{ $word }”不能当名字：最多 { $most } 个字，也不能只有数字。
book-typed-two-people = 付款要写清楚是哪两个人。
book-typed-one-number = 要写一个数字，而且只能写一个。
book-typed-number = 看不懂数字“{ $word }”。
book-typed-range = { $word } 不对：要写 { $low } 到 { $high } 的整数。
book-typed-step = { $word } 不对：得分一定是 { $step } 的倍数。
book-typed-decimals = { $word } 的小数超过两位。一千请写成 1000。
book-typed-whole-tai = 这笔账按台数记，{ $word } 不是整数。
book-typed-negative = 金额要大于零，不能是 { $word }。
book-typed-huge = { $word } 大得离谱。
book-typed-label = “{ $word }”不能当币种：请用货币符号或一个短词，最多 { $most } 个字。

## 是哪个意思？

book-which = <b>你是哪个意思？</b>还没有记账。
book-which-alike = 不认识“{ $word }”。<b>指的是谁？</b>
book-which-namesake = 不止一个人叫“{ $word }”。<b>指的是谁？</b>
book-which-closed = 这个问题已经结束，请重新发一遍。
book-which-cancelled = 已取消，没有记账。
book-which-not-yours = 这句话是 { $name } 发的，要由本人来选。
book-reply-unknown = 这句话看不出输赢，没有记账。记分用 /record，付款用 /paid，其他见 /help。
book-reply-which-group = 这条消息在这里不能回复。请用它的按钮，或者到群里发。

## 打字记一局

book-the-others = 其他人
book-typed-two-dealers = 写了不止一个庄家。
book-mahjong-many-numbers = { $name } 后面不止一个数字。底台请写上名字，或者每家都写。
book-mahjong-not-doubled = { $least ->
        [0] 你们的规则不翻倍，请直接写台数。
       *[other] 你们的规则是 { $least } 台起翻倍，翻不出 { $number } 台。请写翻倍前的台数。
    }
book-shengji-set = 点下一局谁坐庄，以及各打几。
book-shengji-friends-row = 改朋友
book-shengji-who-joined = { $most ->
        [1] 谁是 { $dealer } 的朋友？
       *[other] 谁是 { $dealer } 的朋友？最多点 { $most } 人。
    }
book-shengji-alone = 没有朋友
book-shengji-last-jack = 最后一轮用 J 抠底
book-shengji-example-friend = { $dealer } 坐庄 找 { $friend } 65分
book-shengji-dealt = { $how ->
       *[plain] { $dealer } 坐庄
        [friends] { $dealer } 坐庄，朋友是 { $friends }
        [alone] { $dealer } 坐庄独打
    }
book-shengji-deal = { $dealt }，闲家抓 { $points } 分。
book-shengji-no-points = { $dealt }，没记分数。
book-shengji-gain = { $dealer } 坐庄，{ $side } 升 { $gain } 级。
book-shengji-won = 🏆 <b>{ $side }</b> { $count ->
       *[other] { $how ->
           *[move] 从 { $old } 升到 { $new }
            [stay] 赢了，还是打 { $old }
        }
    }
book-shengji-lost = { $side } { $count ->
       *[other] { $how ->
            [move] 从 { $old } 退回 { $new }。
           *[stay] 还是打 { $old }。
        }
    }
book-shengji-match = 🏆 <b>{ $side }</b> { $count ->
       *[other] 打通关了！
    }重新开始一场。
book-shengji-which-side = 看不出谁和谁一边。请写庄家和朋友，再写闲家的得分。
book-shengji-many-friends = 这一桌庄家最多有 { $most } 个朋友。
book-shengji-other-level = { $name } 现在打 { $level }，不是 { $word }。如果是牌桌记错了，请先改庄家和级数。
book-shengji-no-such-gain = 按你们的规则，这一局升不了 { $gain } 级。请写庄家和闲家的得分。
book-shengji-not-that-result = { $points } 分和写的结果对不上。
book-shengji-other-winner = 按这个分数，赢的是另一方。请写闲家抓的分，并写明谁坐庄。
book-shengji-no-jack = 只有开了“J 到底”，并且打 J 时闲家赢了，才算钩到底。

## 私聊里算的台

book-count-which-table = 这 { $tai } 台记到哪一桌？
book-count-brought = { $name } 算了一手 { $tai } 台的牌。
book-count-other-rules = ⚠️ 这是在私聊里算的，那里的规则和本群不一样。
book-count-sent = { $tai } 台已经发到群里的牌桌，请到群里点胡牌的人。
