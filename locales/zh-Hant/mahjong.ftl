## Tiles

mahjong-tiles-m = { $ranks }萬
mahjong-tiles-p = { $ranks }筒
mahjong-tiles-s = { $ranks }條
mahjong-tile-1z = 東
mahjong-tile-2z = 南
mahjong-tile-3z = 西
mahjong-tile-4z = 北
mahjong-tile-5z = 白
mahjong-tile-6z = 發
mahjong-tile-7z = 中
mahjong-tile-1f = 春
mahjong-tile-2f = 夏
mahjong-tile-3f = 秋
mahjong-tile-4f = 冬
mahjong-tile-5f = 梅
mahjong-tile-6f = 蘭
mahjong-tile-7f = 竹
mahjong-tile-8f = 菊
mahjong-group-seasons = 春夏秋冬
mahjong-group-plants = 梅蘭竹菊
mahjong-wild = 財神
mahjong-wilds = 財神
mahjong-twin = 雙財神
mahjong-held-wilds = 財神 { $tiles }
mahjong-wild-as = （財神當{ $tile }）
mahjong-meld-chow = 吃 { $tiles }
mahjong-meld-pung = 碰 { $tiles }
mahjong-meld-kong = 槓 { $tiles }
mahjong-meld-concealed = 暗槓 { $tiles }
mahjong-bonus = 花 { $tiles }
mahjong-hidden-four = 扣著四張花
mahjong-notation = <code>m</code> 是萬，<code>p</code> 是筒，<code>s</code> 是條；<code>1z</code>–<code>7z</code> 是東南西北白發中，<code>1f</code>–<code>8f</code> 是春夏秋冬梅蘭竹菊。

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
mahjong-do-kong = 槓 { $tiles }
mahjong-do-win = 胡
mahjong-do-pass = 過
mahjong-did-discard = 打了 { $tiles }
mahjong-threw = 打 { $tiles }
mahjong-did-chow = 吃了 { $tiles }
mahjong-did-pung = 碰了 { $tiles }
mahjong-did-kong = 槓了 { $tiles }
mahjong-did-conceal = 暗槓
mahjong-did-win = 胡了
mahjong-did-pass = 過
mahjong-key-win = 胡 · { $tai } 台
mahjong-key-win-total = 胡 · { $tai } 台，算 { $total } 台
mahjong-warn-win = 現在就能胡，算 { $total } 台。真的不胡嗎？
mahjong-not-now = 現在不能這麼打。

## The table

mahjong-badge-1 = 東
mahjong-badge-2 = 南
mahjong-badge-3 = 西
mahjong-badge-4 = 北
mahjong-seat = { $wind }家
mahjong-dealer = 莊
mahjong-title = { $name }（{ $wind }家）
mahjong-title-dealer = { $name }（{ $wind }家，莊）
mahjong-left = 還能摸 { $count } 張
mahjong-then-share-out = 摸完分牌
mahjong-then-drawn = 摸完黃牌
mahjong-drawn = 摸到
mahjong-offered = 要嗎
mahjong-river = 打過：{ $tiles }
mahjong-hand = 手牌：<b>{ $tiles }</b>
mahjong-as-dealt = 起手牌
mahjong-passed-on = { $name } 沒要 { $tile }
mahjong-passed-up-win = { $name } 能胡 { $tile }，沒有胡
mahjong-outranked = { $name } 叫了「{ $move }」，但 { $other } 優先
mahjong-status-turn = 輪到 { $name }
mahjong-status-next = 下一個輪到你
mahjong-status-discard = 輪到你了，按一張牌打出。
mahjong-status-drew = 你摸到 { $tile }，按一張牌打出。
mahjong-status-may-win = 輪到你了，可以胡！
mahjong-status-must-win = 憑財神就能胡！按「胡」吧。
mahjong-status-drew-win = 你摸到 { $tile }，可以胡！
mahjong-status-claim = { $name } 打了 { $tile }，要嗎？
mahjong-status-rob = { $name } 補槓 { $tile }，搶槓胡嗎？
mahjong-status-claimed = 你叫了「{ $move }」，稍等……
mahjong-status-over = 這一局打完了

## The coach

mahjong-hint-none = 現在不用你做決定。
mahjong-ready = 你已經{ $ready }。
mahjong-ready-without = 打掉 { $tile } 就{ $ready }。
mahjong-ready-on = 聽 { $waits }，還有 { $unseen } 張沒見，能胡 { $tai } 台
mahjong-ready-on-some-drawn = 聽 { $waits }，還有 { $unseen } 張沒見，可能要自摸才夠台數
mahjong-ready-on-each = 聽 { $waits }，還有 { $unseen } 張沒見
mahjong-ready-on-range = 聽 { $waits }，還有 { $unseen } 張沒見，能胡 { $least } 到 { $most } 台
mahjong-ready-on-wild = 聽牌，但只有摸到財神才能胡
mahjong-ready-short = 聽牌，但台數還不夠起胡
mahjong-many-waits = { $count } 種牌
mahjong-wait-worth = { $waits }（{ $tai } 台）
mahjong-wait-drawn = { $waits }（{ $tai } 台，只能自摸）
mahjong-why-win = 有 { $tai } 台，見好就收
mahjong-why-play-on = 現在胡只有 { $tai } 台，搏一把更大的，平均下來更划算
mahjong-why-kong = 底台加 { $tai }，還能多摸一張
mahjong-why-away = 差 { $away } 張聽牌，有用的牌還有 { $unseen } 張沒見
mahjong-why-claim = 再打一張，就{ $outlook }
mahjong-why-pattern = 做{ $pattern }；{ $outlook }
mahjong-why-looks-slower = 打別的看起來更快，但這樣打更划算；{ $outlook }
mahjong-why-pass = 不要也{ $outlook }

## The end of a hand

mahjong-won-discard = { $name } 胡了，{ $giver } 打的 { $tile }
mahjong-won-rob = { $name } 搶槓胡，搶了 { $giver } 的 { $tile }
mahjong-won-self = { $name } 自摸 { $tile }
mahjong-won-shared = { $name } 分到 { $tile }，胡了
mahjong-won-heavenly = { $name } 起手就胡了
mahjong-won-wilds = { $name } 憑財神胡了
mahjong-nobody-won = 牌摸完了，黃牌
mahjong-nobody-won-shared = 分牌也沒人胡，黃牌
mahjong-drawn-hand =
    <b>黃牌</b>
    牌摸完了，這一局不算輸贏。
mahjong-drawn-shared =
    <b>黃牌</b>
    分牌也沒人胡，這一局不算輸贏。
mahjong-no-winner = 黃牌
mahjong-no-payment = 不算輸贏
mahjong-way-discard = 點炮胡
mahjong-way-earthly = 地胡
mahjong-way-rob = 搶槓胡
mahjong-way-self = 自摸
mahjong-way-heavenly = 天胡
mahjong-way-flower = 補花自摸
mahjong-way-kong = 槓上開花
mahjong-way-share-out = 分牌胡
mahjong-giver = 放炮
mahjong-took = 分到 { $tile }
mahjong-tai = { $tai } 台
mahjong-doubled-to = 翻倍算 { $total } 台
mahjong-capped-at = 封頂算 { $total } 台
mahjong-sum = 共 { $tai } 台
mahjong-sum-doubled = 共 { $tai } 台，翻倍算 { $total } 台
mahjong-sum-capped = 共 { $tai } 台，封頂算 { $total } 台
mahjong-sum-doubled-capped = 共 { $tai } 台，翻倍後封頂算 { $total } 台
mahjong-base = 底台 { $tai }
mahjong-base-of = { $name } 底台 { $tai }
mahjong-dealer-doubles = { $name } 坐莊，輸贏加倍。
mahjong-losers-settle = 沒胡的人再兩兩比底台，少的付差額。
mahjong-pays = { $payer } 付給 { $payee }：{ $amount }
mahjong-next-dealer = 下一局 { $name } 坐莊。

## The rulebook

mahjong-book-footnote = <i>† 成文的規則沒寫或沒寫清，這是我們的理解。</i>
mahjong-book-play =
    <b>怎麼打</b>
    每人 16 張牌，湊成五副（順子、刻子或槓）加一對將就能胡。

    春夏秋冬、梅蘭竹菊和白板†都是花牌，摸到就亮出來補一張。

    輪到你先摸牌，再胡、槓或打一張。打出的牌別人可以要：胡最優先，其次是槓和碰，最後是吃，只有下家能吃。幾家同時胡，按順序離放炮的人最近的算†。能胡不胡不受罰†。

    槓後補一張，牌牆摸到底線就不能再槓†。補槓可以被搶槓胡，被搶後仍算碰†。
mahjong-book-line-fixed = 牌牆留 { $line } 張不摸，這就是底線。
mahjong-book-line-each = 牌牆留 { $line } 張不摸，這就是底線；每有一個槓，多留 { $step } 張。
mahjong-book-line-pairs = 牌牆留 { $line } 張不摸，這就是底線；每兩個明槓、每兩個暗槓†，各多留 { $step } 張。
mahjong-book-share-out = 摸到底線就分牌：每人拿一張，按順序第一個能胡的直接胡†。沒人胡就是黃牌。
mahjong-book-no-share-out = 摸到底線還沒人胡，就是黃牌。
mahjong-book-no-chows = <b>本桌不能吃牌</b>，手裡的順子照常算。
mahjong-book-least-tai = <b>{ $tai }</b> 台起胡，按翻倍前算。憑財神胡或手裡全是財神的不受限。
mahjong-book-no-least-tai = 不限起胡台數。
mahjong-book-small-tables = <b>三人或兩人</b>也能打，用牌和規則不變†：三人沒有北家，兩人只有東家和南家，空位的風算別家門風。兩人打法是我們改編的。
mahjong-book-wilds =
    <b>財神</b>
    開局翻兩張牌放在一邊†，和它們相同的另外各三張就是財神，圖裡是金色的。翻到花牌，同組的另外三張是財神。兩張翻得一樣叫雙財神，這時只有兩張財神。

    財神可以當任何萬、筒、條和字牌，當第五張也行†。財神不能打出，也不能用來吃、碰、槓†；吃碰之後只剩財神可打的，就不能吃碰†。
mahjong-book-wild-win = 摸牌後手裡有下面的牌，沒湊成牌型也能胡，也可以不胡接著打：
mahjong-book-pig-any = • 殺豬：任意四張或更多財神
mahjong-book-pig-three = • 殺豬：一種財神三張，另一種至少一張
mahjong-book-twin-wins = • 雙財神兩張都在手裡†
mahjong-book-wild-win-flat = 這樣胡只算 { $tai } 台，別的都不算。同時湊成了牌型的，哪種台數多算哪種。
mahjong-book-wild-win-counted = 這樣胡算底台加殺豬，別的台不加†。同時湊成了牌型的，哪種台數多算哪種。
mahjong-book-pig-at-once = <b>本桌夠殺豬就自動胡</b>，不能留著接著打。
mahjong-book-base =
    <b>底台</b>
    每家都算底台。中、發和自己的門風是有台的字牌，叫台字。
mahjong-book-row = • { $what }：<b>{ $tai }</b>
mahjong-for-wild-suit = 萬筒條財神 1 / 2 / 3 張
mahjong-for-wild-wind = 別家門風的財神 1 / 2 / 3 張
mahjong-for-wild-value = 中、發、門風或花牌財神 1 / 2 / 3 張
mahjong-for-twin = 雙財神 1 / 2 張，改算
mahjong-for-bonus = 同組花牌 1 / 2 / 3 / 4 張†
mahjong-for-dealt-four = 起手就有同組四張花，改算
mahjong-for-kong-simple = 二到八的明槓 / 暗槓
mahjong-for-kong-terminal = 么九或別家門風的明槓 / 暗槓†
mahjong-for-kong-value = 中、發、門風的明槓 / 暗槓†
mahjong-for-value-pung = 中、發、門風的刻子
mahjong-for-wind-pair = 門風一對
mahjong-book-base-notes = 每種財神、每組花牌分開算，再相加。同一種字牌只算一次；刻子和對子可以用財神湊，但至少要有一張真牌†。
mahjong-book-extras =
    <b>胡牌加台</b>
    湊成牌型胡的，符合幾項加幾項，按台數最多的擺法算。財神當什麼牌，就按什麼牌算。
mahjong-book-extra = • { $line } <b>{ $tai }</b>：{ $when }
mahjong-when-self-draw = 胡的牌是自己摸的，補牌、分牌、天胡也算†
mahjong-when-heavenly-hand = 莊家起手就胡
mahjong-when-earthly-hand = 胡莊家打的第一張牌†
mahjong-when-hard-hand = 沒有財神†
mahjong-when-plain-hand = 沒有吃碰槓，沒有財神，也沒有花†
mahjong-when-all-green = 只有二、三、四、六、八條和發†
mahjong-when-full-flush = 只有一種花色，或全是字牌†；不再算混一色
mahjong-when-half-flush = 一種花色加字牌
mahjong-when-all-pungs = 沒有順子
mahjong-when-four-winds = 東南西北各有刻子或槓，每副都有真牌†
mahjong-when-kong-bloom = 明槓 / 暗槓後補到胡的牌†
mahjong-when-value-bloom = 開花的槓是中或門風，另加
mahjong-when-flower-bloom = 補花補到胡的牌
mahjong-when-robbed-kong = 胡別人補槓的那張牌
mahjong-when-wild-set = 同一種財神三張，當本身的刻子†
mahjong-when-lone-tile = 五副都已落地，單吊一張
mahjong-when-share-out = 分牌時胡
mahjong-when-pig = 財神 4 / 5 / 6 張
mahjong-when-pig-floor = 殺豬時，財神合起來至少算這麼多†
mahjong-when-spare-twin = 雙財神兩張作將†，不再另算財神
mahjong-book-payment =
    <b>怎麼結算</b>
    胡的人算底台加胡牌的台。
mahjong-book-doubles = 滿 <b>{ $tai }</b> 台翻一倍。
mahjong-book-never-doubles = 多少台都不翻倍。
mahjong-book-cap = 最多算 <b>{ $total }</b> 台。
mahjong-book-least-base = 底台不滿 { $tai } 台的算 0。
mahjong-book-who-pays =
    { "" }
    1. 不管誰放炮，其餘各家都按這個台數付。
    2. 沒胡的人再兩兩比底台，少的付給多的差額。
    3. 莊家輸贏都加倍。

    黃牌不算輸贏。莊家是東家，胡了連莊†，否則下家坐莊。
