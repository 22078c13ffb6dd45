command-tai = 算一手麻将有几台

## Typing a hand

tai-ask = 请输入手牌，再在“财神”后面写上翻出的两张牌。
tai-placeholder = 一二三万 东东东 … 财神 3万 中
tai-example =
    直接打字，像这样：
    <code>/tai 一二三万 456万 789筒 55条 碰发 吃234条 春 财神 9万 中 南家 自摸</code>
tai-notation = 胡了的写 17 张，没胡的写 16 张。座位和胡法可以不写。
tai-unreadable = 看不懂“{ $text }”。这里只能写牌、吃碰杠、财神、座位和胡法。
tai-no-suit = “{ $text }”没写花色，请在数字后面加上万、筒或条。
tai-bare-call = “{ $text }”后面要写是什么牌。
tai-one-flip = “财神”后面要写翻出的两张牌。两张一样的，写两遍或写“双财神”。
tai-flips-twice = “财神”只写一次，后面跟翻出的两张牌。手里的财神照它本来的牌面写。
tai-two-seats = 写了两个不同的座位。庄家就是东家。
tai-two-ways = 写了两种不同的胡法。
tai-no-four = 起手四花要有同一组的四张花牌。
tai-chow-start = 没有从 { $tile } 开始的顺子。请点顺子里最小的那张（万、筒、条的一到七）。

## Picking a hand

tai-which-flips = 翻的是哪两张财神？
tai-empty = 点过的牌会摆在这里
tai-flipped = 财神 { $tiles }
tai-pick-flips = 先点翻出的两张财神。
tai-pick-second-flip = 再点第二张财神。
tai-pick-tiles = 一张张点手里的牌：已有 { $count } 张，胡牌要 17 张。
tai-pick-done = 17 张齐了。有花就加上，再点“算台”。
tai-picking-help = 落地的牌先点“吃”“碰”或“杠”，再点一张牌。16 张时点“算台”，能看听什么。
tai-next-chow = 点顺子里最小的那张。
tai-next-pung = 碰的是哪张？
tai-next-kong = 明杠的是哪张？
tai-next-concealed = 暗杠的是哪张？
tai-next-remove = 要拿掉哪张？
tai-flower-keys = 春 夏 秋 冬 梅 兰 竹 菊
tai-key-chow = 吃
tai-key-pung = 碰
tai-key-kong = 明杠
tai-key-concealed = 暗杠
tai-key-undo = 退回
tai-key-remove = 拿掉
tai-key-clear = 清空
tai-type = 打字
tai-count = 算台
tai-added = 加了 { $what }（共 { $count } 张）
tai-removed = 拿掉 { $what }（共 { $count } 张）
tai-nothing-to-remove = 没有这张牌可拿。
tai-stale = 这手牌已经换成新的了。发 /tai 重新开始。
tai-not-yours = 这手牌是别人在点。发 /tai 算你自己的。

## The answer

tai-seat = { $wind }家
tai-rules = { $preset }规则
tai-house-rules = { $preset }（有自定规矩）
tai-ready = 听牌
tai-no-win = 没胡
tai-base = <b>底台 { $tai } 台</b>
tai-incomplete = 这手牌还不能胡，差 { $distance } 张。
tai-waits = <b>听牌了，能胡这些：</b>
tai-ready-short = 这手牌只差一张，但来哪张都不够 { $least } 台起胡。
tai-waits-legend = 能胡的牌：点炮 / 自摸的台数
tai-wait = { $tiles }：点炮 { $claimed } 台，自摸 { $drawn } 台
tai-wait-drawn = { $tiles }：只能自摸，{ $drawn } 台
tai-assumed-seat = <i>座位是先假定的，不对请点下面改。</i>
tai-assumed-way = <i>胡法是先假定的，不对请点下面改。</i>
tai-assumed-both = <i>座位和胡法是先假定的，不对请点下面改。</i>
tai-after-kong = 杠 { $tile } 开花
tai-dealt-four = 起手四花：{ $group }
tai-edit = 改牌
tai-record = 记 { $tai } 台
tai-partial = 只算了你写的牌。手里有發、中或者门风的话，也请写上。
tai-which-wild = <b>手里的财神是哪张？</b>还有 { $left } 张要点。
tai-which-flower = <b>是哪张花？</b>还有 { $left } 张要点。
tai-too-many-unnamed = 没有这么多财神或花。
