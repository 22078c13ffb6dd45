command-tai = 算一手麻將有幾台

## Typing a hand

tai-ask = 請輸入手牌，再在「財神」後面寫上翻出的兩張牌。
tai-placeholder = 一二三萬 東東東 … 財神 3萬 中
tai-example =
    直接打字，像這樣：
    <code>/tai 一二三萬 456萬 789筒 55條 碰發 吃234條 春 財神 9萬 中 南家 自摸</code>
tai-notation = 胡了的寫 17 張，沒胡的寫 16 張。座位和胡法可以不寫。
tai-unreadable = 看不懂「{ $text }」。這裡只能寫牌、吃碰槓、財神、座位和胡法。
tai-no-suit = 「{ $text }」沒寫花色，請在數字後面加上萬、筒或條。
tai-bare-call = 「{ $text }」後面要寫是什麼牌。
tai-one-flip = 「財神」後面要寫翻出的兩張牌。兩張一樣的，寫兩遍或寫「雙財神」。
tai-flips-twice = 「財神」只寫一次，後面跟翻出的兩張牌。手裡的財神照它本來的牌面寫。
tai-two-seats = 寫了兩個不同的座位。莊家就是東家。
tai-two-ways = 寫了兩種不同的胡法。
tai-no-four = 起手四花要有同一組的四張花牌。
tai-chow-start = 沒有從 { $tile } 開始的順子。請點順子裡最小的那張（萬、筒、條的一到七）。

## Picking a hand

tai-which-flips = 翻的是哪兩張財神？
tai-empty = 點過的牌會擺在這裡
tai-flipped = 財神 { $tiles }
tai-pick-flips = 先點翻出的兩張財神。
tai-pick-second-flip = 再點第二張財神。
tai-pick-tiles = 一張張點手裡的牌：已有 { $count } 張，胡牌要 17 張。
tai-pick-done = 17 張齊了。有花就加上，再按「算台」。
tai-picking-help = 落地的牌先按「吃」「碰」或「槓」，再點一張牌。16 張時按「算台」，能看聽什麼。
tai-next-chow = 點順子裡最小的那張。
tai-next-pung = 碰的是哪張？
tai-next-kong = 明槓的是哪張？
tai-next-concealed = 暗槓的是哪張？
tai-next-remove = 要拿掉哪張？
tai-flower-keys = 春 夏 秋 冬 梅 蘭 竹 菊
tai-key-chow = 吃
tai-key-pung = 碰
tai-key-kong = 明槓
tai-key-concealed = 暗槓
tai-key-undo = 退回
tai-key-remove = 拿掉
tai-key-clear = 清空
tai-type = 打字
tai-count = 算台
tai-added = 加了 { $what }（共 { $count } 張）
tai-removed = 拿掉 { $what }（共 { $count } 張）
tai-nothing-to-remove = 沒有這張牌可拿。
tai-stale = 這手牌已經換成新的了。傳 /tai 重新開始。
tai-not-yours = 這手牌是別人在點。傳 /tai 算你自己的。

## The answer

tai-seat = { $wind }家
tai-rules = { $preset }規則
tai-house-rules = { $preset }（有自訂規矩）
tai-ready = 聽牌
tai-no-win = 沒胡
tai-base = <b>底台 { $tai } 台</b>
tai-incomplete = 這手牌還不能胡，差 { $distance } 張。
tai-waits = <b>聽牌了，能胡這些：</b>
tai-ready-short = 這手牌只差一張，但來哪張都不夠 { $least } 台起胡。
tai-waits-legend = 能胡的牌：點炮 / 自摸的台數
tai-wait = { $tiles }：點炮 { $claimed } 台，自摸 { $drawn } 台
tai-wait-drawn = { $tiles }：只能自摸，{ $drawn } 台
tai-assumed-seat = <i>座位是先假定的，不對請點下面改。</i>
tai-assumed-way = <i>胡法是先假定的，不對請點下面改。</i>
tai-assumed-both = <i>座位和胡法是先假定的，不對請點下面改。</i>
tai-after-kong = 槓 { $tile } 開花
tai-dealt-four = 起手四花：{ $group }
tai-edit = 改牌
tai-record = 記 { $tai } 台
tai-partial = 只算了你寫的牌。手裡有發、中或者門風的話，也請寫上。
tai-which-wild = <b>手裡的財神是哪張？</b>還有 { $left } 張要按。
tai-which-flower = <b>是哪張花？</b>還有 { $left } 張要按。
tai-too-many-unnamed = 沒有這麼多財神或花。
