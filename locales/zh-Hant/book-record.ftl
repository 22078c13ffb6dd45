book-tables = <b>實體牌桌</b> · 點你那一桌，或是再開一桌
book-tables-none =
    <b>給實體牌桌記分</b>
    你們打什麼？
book-tables-too-many = 已經開了 { $most } 桌。請先在某一桌的「換人」裡收桌。
book-table = <b>{ $table } 號桌 · { $game }</b>
book-table-closed = 這一桌已經收了，打過的牌局都還在帳本裡。
book-table-last = 上一局：{ $line }
book-table-typed = 也可以傳 <code>/record { $example }</code>
book-table-adjusted = { $name } 剛改過。
book-count-no-table = 要記下這個台數，請先開一桌麻將並坐滿，再回去按那個按鈕。

book-seat-empty = （空位）
book-seat-guest = { $name }（客人）
book-seated = { $name } 已入座。
book-seating-full = 要換人，按 ✕ 讓人下桌，或是直接回覆，例如「小王替老陳」。
book-seating-example = /record 麻將 阿安、阿寶、小陳、奶奶
book-guests-question = 客人叫什麼？請回覆名字，幾個人用逗號隔開。客人的收付款由你來確認。
book-guests-example = 奶奶，李叔
book-guests-too-many = 這裡已有 { $most } 位客人，不能再加了。

book-button-new-table = ＋ { $game }
book-button-tables = 所有牌桌
book-button-seats = 換人
book-button-adjust = { $unit ->
        [levels] 改莊家、級數
       *[tai] 改莊家
    }
book-button-type = 打字記…
book-button-mend = 改 { $tag }
book-button-me = 算我一個
book-button-guests = 加客人…
book-button-close = 收桌
book-button-change = 改一下…
book-button-save = ✓ 記下
book-button-another-hand = 是新的一局，記下

book-dealer-is = { $name } 坐莊
book-check = 核對後按「記下」。
book-preview = <b>還沒記</b>
book-type-number = 其他數字…
book-number-question = 請回覆數字。
book-correcting = <b>更正 { $tag }</b>
book-recorded = ✅ { $name } 記下了 { $tag }
book-recorded-short = 已記為 { $tag }。
book-corrected = ✅ { $name } 更正了 { $old }，現在是 { $tag }
book-hand-incomplete = 請先點這一局的數字。
book-hand-changed = { $name } 剛改過這一局，請核對後再按「記下」。
book-hand-already = 這一局 { $name } 已經記過了，是 { $tag }。
book-hand-recent = ⚠️ { $name } 剛記了 { $line }。這是另外一局嗎？
book-hand-twin = ⚠️ <b>{ $name } 剛記了一樣的一局：{ $tag }。</b>如果就是那一局，請按「取消」。

book-mahjong-seat = { $wind ->
       *[0] 東 <b>{ $name }</b> { $total } · 莊
        [1] 南 <b>{ $name }</b> { $total }
        [2] 西 <b>{ $name }</b> { $total }
        [3] 北 <b>{ $name }</b> { $total }
    }
book-mahjong-who-won = 這一局誰胡了？
book-mahjong-who-won-tai = 這 { $tai } 台是誰胡的？
book-mahjong-who-and-dealer = 點誰胡了，或是這一局是誰坐莊。
book-mahjong-drawn = 黃牌
book-mahjong-change = 改贏家…
book-mahjong-winner-row = 🏆 { $name } 的台數 ↓
book-mahjong-base-row = { $name } 的底台 ↓
book-mahjong-pick-all = 點 { $name } 翻倍前的台數，再點各家的底台（沒有就不用點），然後按「記下」。
book-mahjong-pick-tai = 點 { $name } 翻倍前的台數。
book-mahjong-pick-base = 點 { $name } 的底台。
book-mahjong-set-dealer = 點下一局誰坐莊。
book-mahjong-won = 🏆 <b>{ $name }</b> 胡 { $how ->
       *[plain] { $tai } 台
        [doubled] { $tai } 台，翻倍為 { $total } 台
        [capped] { $tai } 台，封頂 { $total } 台
    }
book-mahjong-was-drawn = <b>黃牌。</b>{ $dealer } 坐莊，不計輸贏。
book-mahjong-note-dealer = 莊
book-mahjong-note-base = 底台 { $base }
book-mahjong-example = { $winner } 14台，{ $first } 3，{ $second } 5
book-line-mahjong = 請回覆誰胡了幾台（翻倍前），再寫各家的底台：<code>{ $example }</code>。沒人胡就回覆 <code>黃牌</code>。
book-mahjong-winner-first = 看不出是誰胡的，請先寫胡牌的人。
book-mahjong-no-number = { $name } 後面沒有數字。
book-mahjong-drawn-alone = 黃牌不用寫名字和數字。

book-shengji-who-dealt = { $count ->
        [1] 打完這一局，點一下莊家。
       *[other] 打完這一局，點是誰拿的底牌。
    }
book-shengji-dealer-row = { $name } 坐莊 · 改一下
book-shengji-pick = 閒家 { $attackers } 抓了多少分？摳底和罰分都算在內。
book-shengji-level-row = { $side } ↓
book-shengji-example = { $dealer } 坐莊 65分
book-line-shengji = 請回覆誰坐莊、閒家抓了多少分：<code>{ $example }</code>
book-shengji-name-dealer = 看不出是誰坐莊。請先寫莊家，再寫閒家的得分。

book-typed-refused =
    { $cause }這次沒有記帳。
    例如：{ $example }
book-typed-long = 太長了，最多 { $most } 個字。
book-typed-unknown = 不認識「{ $word }」，這裡沒有這個人或這種寫法。
book-typed-unseen = 還沒在這裡見過 { $word }，請本人按「算我一個」。
book-typed-twice = { $name } 寫了兩次。
book-typed-no-name = 裡面沒有名字。
book-typed-bad-name = 「{ $word }」不能當名字：最多 { $most } 個字，也不能只有數字。
book-typed-two-people = 付款要寫清楚是哪兩個人。
book-typed-one-number = 要寫一個數字，而且只能寫一個。
book-typed-number = 看不懂數字「{ $word }」。
book-typed-range = { $word } 不對：要寫 { $low } 到 { $high } 的整數。
book-typed-step = { $word } 不對：得分一定是 { $step } 的倍數。
book-typed-decimals = { $word } 的小數超過兩位。一千請寫成 1000。
book-typed-whole-tai = 這筆帳按台數記，{ $word } 不是整數。
book-typed-negative = 金額要大於零，不能是 { $word }。
book-typed-huge = { $word } 大得離譜。
book-typed-label = 「{ $word }」不能當幣別：請用貨幣符號或一個短詞，最多 { $most } 個字。

## 是哪個意思？

book-which = <b>你是哪個意思？</b>還沒有記帳。
book-which-alike = 不認識「{ $word }」。<b>指的是誰？</b>
book-which-namesake = 不只一個人叫「{ $word }」。<b>指的是誰？</b>
book-which-closed = 這個問題已經結束，請重新傳一次。
book-which-cancelled = 已取消，沒有記帳。
book-which-not-yours = 這句話是 { $name } 傳的，要由本人來選。
book-reply-unknown = 這句話看不出輸贏，沒有記帳。記分用 /record，付款用 /paid，其他見 /help。
book-reply-which-group = 這則訊息在這裡不能回覆。請用它的按鈕，或者到群組裡傳。

## 打字記一局

book-the-others = 其他人
book-typed-two-dealers = 寫了不只一個莊家。
book-mahjong-many-numbers = { $name } 後面不只一個數字。底台請寫上名字，或者每家都寫。
book-mahjong-not-doubled = { $least ->
        [0] 你們的規則不翻倍，請直接寫台數。
       *[other] 你們的規則是 { $least } 台起翻倍，翻不出 { $number } 台。請寫翻倍前的台數。
    }
book-shengji-set = 按下一局誰坐莊，以及各打幾。
book-shengji-friends-row = 改朋友
book-shengji-who-joined = { $most ->
        [1] 誰是 { $dealer } 的朋友？
       *[other] 誰是 { $dealer } 的朋友？最多按 { $most } 人。
    }
book-shengji-alone = 沒有朋友
book-shengji-last-jack = 最後一輪用 J 摳底
book-shengji-example-friend = { $dealer } 坐莊 找 { $friend } 65分
book-shengji-dealt = { $how ->
       *[plain] { $dealer } 坐莊
        [friends] { $dealer } 坐莊，朋友是 { $friends }
        [alone] { $dealer } 坐莊獨打
    }
book-shengji-deal = { $dealt }，閒家抓 { $points } 分。
book-shengji-no-points = { $dealt }，沒記分數。
book-shengji-gain = { $dealer } 坐莊，{ $side } 升 { $gain } 級。
book-shengji-won = 🏆 <b>{ $side }</b> { $count ->
       *[other] { $how ->
           *[move] 從 { $old } 升到 { $new }
            [stay] 贏了，還是打 { $old }
        }
    }
book-shengji-lost = { $side } { $count ->
       *[other] { $how ->
            [move] 從 { $old } 退回 { $new }。
           *[stay] 還是打 { $old }。
        }
    }
book-shengji-match = 🏆 <b>{ $side }</b> { $count ->
       *[other] 打通關了！
    }重新開始一場。
book-shengji-which-side = 看不出誰和誰一邊。請寫莊家和朋友，再寫閒家的得分。
book-shengji-many-friends = 這一桌莊家最多有 { $most } 個朋友。
book-shengji-other-level = { $name } 現在打 { $level }，不是 { $word }。如果是牌桌記錯了，請先改莊家和級數。
book-shengji-no-such-gain = 按你們的規則，這一局升不了 { $gain } 級。請寫莊家和閒家的得分。
book-shengji-not-that-result = { $points } 分和寫的結果對不上。
book-shengji-other-winner = 按這個分數，贏的是另一方。請寫閒家抓的分，並寫明誰坐莊。
book-shengji-no-jack = 只有開了「J 到底」，並且打 J 時閒家贏了，才算鉤到底。

## 私訊裡算的台

book-count-which-table = 這 { $tai } 台記到哪一桌？
book-count-brought = { $name } 算了一手 { $tai } 台的牌。
book-count-other-rules = ⚠️ 這是在私訊裡算的，那裡的規則和本群組不一樣。
book-count-sent = { $tai } 台已經傳到群組的牌桌，請到群組裡按胡牌的人。
