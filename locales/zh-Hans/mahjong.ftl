## Tiles

mahjong-tiles-m = { $ranks }万
mahjong-tiles-p = { $ranks }筒
mahjong-tiles-s = { $ranks }条
mahjong-tile-1z = 东
mahjong-tile-2z = 南
mahjong-tile-3z = 西
mahjong-tile-4z = 北
mahjong-tile-5z = 白
mahjong-tile-6z = 发
mahjong-tile-7z = 中
mahjong-tile-1f = 春
mahjong-tile-2f = 夏
mahjong-tile-3f = 秋
mahjong-tile-4f = 冬
mahjong-tile-5f = 梅
mahjong-tile-6f = 兰
mahjong-tile-7f = 竹
mahjong-tile-8f = 菊
mahjong-group-seasons = 春夏秋冬
mahjong-group-plants = 梅兰竹菊
mahjong-wild = 财神
mahjong-wilds = 财神
mahjong-twin = 双财神
mahjong-held-wilds = 财神 { $tiles }
mahjong-wild-as = （财神当{ $tile }）
mahjong-meld-chow = 吃 { $tiles }
mahjong-meld-pung = 碰 { $tiles }
mahjong-meld-kong = 杠 { $tiles }
mahjong-meld-concealed = 暗杠 { $tiles }
mahjong-bonus = 花 { $tiles }
mahjong-hidden-four = 扣着四张花
mahjong-notation = <code>m</code> 是万，<code>p</code> 是筒，<code>s</code> 是条；<code>1z</code>–<code>7z</code> 是东南西北白发中，<code>1f</code>–<code>8f</code> 是春夏秋冬梅兰竹菊。

## Punctuation

mahjong-comma = ，
mahjong-pause = 、
mahjong-either = { $some }、{ $last }
mahjong-titled = { $title }：{ $text }
mahjong-aside = { $text }（{ $aside }）

## Moves

mahjong-do-discard = 打 { $tiles }
mahjong-do-chow = 吃 { $tiles }
mahjong-do-pung = 碰 { $tiles }
mahjong-do-kong = 杠 { $tiles }
mahjong-do-win = 胡
mahjong-do-pass = 过
mahjong-did-discard = 打了 { $tiles }
mahjong-threw = 打 { $tiles }
mahjong-did-chow = 吃了 { $tiles }
mahjong-did-pung = 碰了 { $tiles }
mahjong-did-kong = 杠了 { $tiles }
mahjong-did-conceal = 暗杠
mahjong-did-win = 胡了
mahjong-did-pass = 过
mahjong-key-win = 胡 · { $tai } 台
mahjong-key-win-total = 胡 · { $tai } 台，算 { $total } 台
mahjong-warn-win = 现在就能胡，算 { $total } 台。真的不胡吗？
mahjong-not-now = 现在不能这么打。

## The table

mahjong-badge-1 = 东
mahjong-badge-2 = 南
mahjong-badge-3 = 西
mahjong-badge-4 = 北
mahjong-seat = { $wind }家
mahjong-dealer = 庄
mahjong-title = { $name }（{ $wind }家）
mahjong-title-dealer = { $name }（{ $wind }家，庄）
mahjong-left = 还能摸 { $count } 张
mahjong-then-share-out = 摸完分牌
mahjong-then-drawn = 摸完黄牌
mahjong-drawn = 摸到
mahjong-offered = 要吗
mahjong-river = 打过：{ $tiles }
mahjong-hand = 手牌：<b>{ $tiles }</b>
mahjong-as-dealt = 起手牌
mahjong-passed-on = { $name } 没要 { $tile }
mahjong-passed-up-win = { $name } 能胡 { $tile }，没有胡
mahjong-outranked = { $name } 叫了“{ $move }”，但 { $other } 优先
mahjong-status-turn = 轮到 { $name }
mahjong-status-next = 下一个轮到你
mahjong-status-discard = 轮到你了，点一张牌打出。
mahjong-status-drew = 你摸到 { $tile }，点一张牌打出。
mahjong-status-may-win = 轮到你了，可以胡！
mahjong-status-must-win = 凭财神就能胡！点“胡”吧。
mahjong-status-drew-win = 你摸到 { $tile }，可以胡！
mahjong-status-claim = { $name } 打了 { $tile }，要吗？
mahjong-status-rob = { $name } 补杠 { $tile }，抢杠胡吗？
mahjong-status-claimed = 你叫了“{ $move }”，稍等……
mahjong-status-over = 这一局打完了

## The coach

mahjong-hint-none = 现在不用你做决定。
mahjong-ready = 你已经{ $ready }。
mahjong-ready-without = 打掉 { $tile } 就{ $ready }。
mahjong-ready-on = 听 { $waits }，还有 { $unseen } 张没见，能胡 { $tai } 台
mahjong-ready-on-some-drawn = 听 { $waits }，还有 { $unseen } 张没见，可能要自摸才够台数
mahjong-ready-on-each = 听 { $waits }，还有 { $unseen } 张没见
mahjong-ready-on-range = 听 { $waits }，还有 { $unseen } 张没见，能胡 { $least } 到 { $most } 台
mahjong-ready-on-wild = 听牌，但只有摸到财神才能胡
mahjong-ready-short = 听牌，但台数还不够起胡
mahjong-many-waits = { $count } 种牌
mahjong-wait-worth = { $waits }（{ $tai } 台）
mahjong-wait-drawn = { $waits }（{ $tai } 台，只能自摸）
mahjong-why-win = 有 { $tai } 台，见好就收
mahjong-why-play-on = 现在胡只有 { $tai } 台，搏一把更大的，平均下来更划算
mahjong-why-kong = 底台加 { $tai }，还能多摸一张
mahjong-why-away = 差 { $away } 张听牌，有用的牌还有 { $unseen } 张没见
mahjong-why-claim = 再打一张，就{ $outlook }
mahjong-why-pattern = 做{ $pattern }；{ $outlook }
mahjong-why-looks-slower = 打别的看着更快，但这样打更划算；{ $outlook }
mahjong-why-pass = 不要也{ $outlook }

## The end of a hand

mahjong-won-discard = { $name } 胡了，{ $giver } 打的 { $tile }
mahjong-won-rob = { $name } 抢杠胡，抢了 { $giver } 的 { $tile }
mahjong-won-self = { $name } 自摸 { $tile }
mahjong-won-shared = { $name } 分到 { $tile }，胡了
mahjong-won-heavenly = { $name } 起手就胡了
mahjong-won-wilds = { $name } 凭财神胡了
mahjong-nobody-won = 牌摸完了，黄牌
mahjong-nobody-won-shared = 分牌也没人胡，黄牌
mahjong-drawn-hand =
    <b>黄牌</b>
    牌摸完了，这一局不算输赢。
mahjong-drawn-shared =
    <b>黄牌</b>
    分牌也没人胡，这一局不算输赢。
mahjong-no-winner = 黄牌
mahjong-no-payment = 不算输赢
mahjong-way-discard = 点炮胡
mahjong-way-earthly = 地胡
mahjong-way-rob = 抢杠胡
mahjong-way-self = 自摸
mahjong-way-heavenly = 天胡
mahjong-way-flower = 补花自摸
mahjong-way-kong = 杠上开花
mahjong-way-share-out = 分牌胡
mahjong-giver = 放炮
mahjong-took = 分到 { $tile }
mahjong-tai = { $tai } 台
mahjong-doubled-to = 翻倍算 { $total } 台
mahjong-capped-at = 封顶算 { $total } 台
mahjong-sum = 共 { $tai } 台
mahjong-sum-doubled = 共 { $tai } 台，翻倍算 { $total } 台
mahjong-sum-capped = 共 { $tai } 台，封顶算 { $total } 台
mahjong-sum-doubled-capped = 共 { $tai } 台，翻倍后封顶算 { $total } 台
mahjong-base = 底台 { $tai }
mahjong-base-of = { $name } 底台 { $tai }
mahjong-dealer-doubles = { $name } 坐庄，输赢加倍。
mahjong-losers-settle = 没胡的人再两两比底台，少的付差额。
mahjong-pays = { $payer } 付给 { $payee }：{ $amount }
mahjong-next-dealer = 下一局 { $name } 坐庄。

## The rulebook

mahjong-book-footnote = <i>† 成文的规则没写或没写清，这是我们的理解。</i>
mahjong-book-play =
    <b>怎么打</b>
    每人 16 张牌，凑成五副（顺子、刻子或杠）加一对将就能胡。

    春夏秋冬、梅兰竹菊和白板†都是花牌，摸到就亮出来补一张。

    轮到你先摸牌，再胡、杠或打一张。打出的牌别人可以要：胡最优先，其次是杠和碰，最后是吃，只有下家能吃。几家同时胡，按顺序离放炮的人最近的算†。能胡不胡不受罚†。

    杠后补一张，牌墙摸到底线就不能再杠†。补杠可以被抢杠胡，被抢后仍算碰†。
mahjong-book-line-fixed = 牌墙留 { $line } 张不摸，这就是底线。
mahjong-book-line-each = 牌墙留 { $line } 张不摸，这就是底线；每有一个杠，多留 { $step } 张。
mahjong-book-line-pairs = 牌墙留 { $line } 张不摸，这就是底线；每两个明杠、每两个暗杠†，各多留 { $step } 张。
mahjong-book-share-out = 摸到底线就分牌：每人拿一张，按顺序第一个能胡的直接胡†。没人胡就是黄牌。
mahjong-book-no-share-out = 摸到底线还没人胡，就是黄牌。
mahjong-book-no-chows = <b>本桌不能吃牌</b>，手里的顺子照常算。
mahjong-book-least-tai = <b>{ $tai }</b> 台起胡，按翻倍前算。凭财神胡或手里全是财神的不受限。
mahjong-book-no-least-tai = 不限起胡台数。
mahjong-book-small-tables = <b>三人或两人</b>也能打，用牌和规则不变†：三人没有北家，两人只有东家和南家，空位的风算别家门风。两人打法是我们改编的。
mahjong-book-wilds =
    <b>财神</b>
    开局翻两张牌放在一边†，和它们相同的另外各三张就是财神，图里是金色的。翻到花牌，同组的另外三张是财神。两张翻得一样叫双财神，这时只有两张财神。

    财神可以当任何万、筒、条和字牌，当第五张也行†。财神不能打出，也不能用来吃、碰、杠†；吃碰之后只剩财神可打的，就不能吃碰†。
mahjong-book-wild-win = 摸牌后手里有下面的牌，没凑成牌型也能胡，也可以不胡接着打：
mahjong-book-pig-any = • 杀猪：任意四张或更多财神
mahjong-book-pig-three = • 杀猪：一种财神三张，另一种至少一张
mahjong-book-twin-wins = • 双财神两张都在手里†
mahjong-book-wild-win-flat = 这样胡只算 { $tai } 台，别的都不算。同时凑成了牌型的，哪种台数多算哪种。
mahjong-book-wild-win-counted = 这样胡算底台加杀猪，别的台不加†。同时凑成了牌型的，哪种台数多算哪种。
mahjong-book-pig-at-once = <b>本桌够杀猪就自动胡</b>，不能留着接着打。
mahjong-book-base =
    <b>底台</b>
    每家都算底台。中、发和自己的门风是有台的字牌，叫台字。
mahjong-book-row = • { $what }：<b>{ $tai }</b>
mahjong-for-wild-suit = 万筒条财神 1 / 2 / 3 张
mahjong-for-wild-wind = 别家门风的财神 1 / 2 / 3 张
mahjong-for-wild-value = 中、发、门风或花牌财神 1 / 2 / 3 张
mahjong-for-twin = 双财神 1 / 2 张，改算
mahjong-for-bonus = 同组花牌 1 / 2 / 3 / 4 张†
mahjong-for-dealt-four = 起手就有同组四张花，改算
mahjong-for-kong-simple = 二到八的明杠 / 暗杠
mahjong-for-kong-terminal = 幺九或别家门风的明杠 / 暗杠†
mahjong-for-kong-value = 中、发、门风的明杠 / 暗杠†
mahjong-for-value-pung = 中、发、门风的刻子
mahjong-for-wind-pair = 门风一对
mahjong-book-base-notes = 每种财神、每组花牌分开算，再相加。同一种字牌只算一次；刻子和对子可以用财神凑，但至少要有一张真牌†。
mahjong-book-extras =
    <b>胡牌加台</b>
    凑成牌型胡的，符合几项加几项，按台数最多的摆法算。财神当什么牌，就按什么牌算。
mahjong-book-extra = • { $line } <b>{ $tai }</b>：{ $when }
mahjong-when-self-draw = 胡的牌是自己摸的，补牌、分牌、天胡也算†
mahjong-when-heavenly-hand = 庄家起手就胡
mahjong-when-earthly-hand = 胡庄家打的第一张牌†
mahjong-when-hard-hand = 没有财神†
mahjong-when-plain-hand = 没有吃碰杠，没有财神，也没有花†
mahjong-when-all-green = 只有二、三、四、六、八条和发†
mahjong-when-full-flush = 只有一种花色，或全是字牌†；不再算混一色
mahjong-when-half-flush = 一种花色加字牌
mahjong-when-all-pungs = 没有顺子
mahjong-when-four-winds = 东南西北各有刻子或杠，每副都有真牌†
mahjong-when-kong-bloom = 明杠 / 暗杠后补到胡的牌†
mahjong-when-value-bloom = 开花的杠是中或门风，另加
mahjong-when-flower-bloom = 补花补到胡的牌
mahjong-when-robbed-kong = 胡别人补杠的那张牌
mahjong-when-wild-set = 同一种财神三张，当本身的刻子†
mahjong-when-lone-tile = 五副都已落地，单吊一张
mahjong-when-share-out = 分牌时胡
mahjong-when-pig = 财神 4 / 5 / 6 张
mahjong-when-pig-floor = 杀猪时，财神合起来至少算这么多†
mahjong-when-spare-twin = 双财神两张作将†，不再另算财神
mahjong-book-payment =
    <b>怎么结算</b>
    胡的人算底台加胡牌的台。
mahjong-book-doubles = 满 <b>{ $tai }</b> 台翻一倍。
mahjong-book-never-doubles = 多少台都不翻倍。
mahjong-book-cap = 最多算 <b>{ $total }</b> 台。
mahjong-book-least-base = 底台不满 { $tai } 台的算 0。
mahjong-book-who-pays =
    { "" }
    1. 不管谁放炮，其余各家都按这个台数付。
    2. 没胡的人再两两比底台，少的付给多的差额。
    3. 庄家输赢都加倍。

    黄牌不算输赢。庄家是东家，胡了连庄†，否则下家坐庄。
