command-join = 入座
command-leave = 离座
command-deal = 发牌，空位由电脑补上
command-table = 重新显示牌桌
command-end = 散桌
command-hand = 重新显示我的手牌
open-menu = 开一桌{ $game }，可加人数、局数或圈数

open-no-seats = 这个游戏可以 { $fewest } 到 { $most } 人玩。人不够可以让电脑补上，人多了可以排队。
open-no-length = 可以定 1 到 { $hands } 局，或者 1 到 { $rounds } 圈。
open-not-understood = 看不懂“{ $typed }”。玩法有：{ $choices }。还可以加上人数和局数或圈数，比如 /{ $game } 4人 8局
open-words-seats = 人 个人 家
open-words-hands = 局 把 盘
open-words-rounds = 圈 轮
open-which = 是 { $count } 个人玩，还是打 { $count } 局、{ $count } 圈？
open-seats = { $count } 人
open-hands = { $count } 局
open-rounds = { $count } 圈
command-notify = 有人开桌时私聊提醒我
notify-on = { $name }，这里有人开桌时，我会私聊告诉你。
notify-off = 那个群开桌不再提醒你了。
notify-stop = 🔕 不再提醒{ $chat }
notify-list = 这些群有人开桌时，我会提醒你。
notify-none = 在群里发 /notify，那里有人开桌时，我就在这里告诉你。
notify-start-first = 我不能先私聊你。请先私聊我并点“开始”，再回来发 /notify
notify-opened = { $name }在{ $chat }开了一桌{ $game }。
table-place-taken = 这里已经有一张牌桌了。
open-taken = 这里已经有一桌{ $game }了。可以入座，或者先发 /end 散桌。
open-practising = 你这局{ $game }还没打完。可以接着打，也可以不打了。
open-instead = 不打了，新开一局{ $game }

table-title = <b>{ $game }</b> · { $rules }
table-rules =
    { $preset }{ $changes ->
        [0] { "" }
       *[other] （有自定规矩）
    }
table-comma = 、
table-and = { " ＋ " }
table-or = { " 或 " }
table-side = { $number } 队：{ $names }
table-seat-empty = （空位）
table-seat-ready = { $name } ✅
table-seat-away = { $name }（托管）
table-seat-blocked = { $name }（要先私聊我）
table-seat-kept = （{ $owner }的位子）
table-seat-stand-in = { $name }（替{ $owner }）
table-stand-in = 替{ $name }打
table-own-seat = 加入 { $number } 队
table-no-partners = { $count } 个人不分固定的队，由庄家叫朋友。
table-own-seat-alone = 坐 { $number } 号位
table-match-of-others = { $names }的比赛还没打完，要他们有人入座才能接着打。否则点“发牌”会新开一场，他们的进度保留。
table-match-other-rules = { $names }的比赛还没打完，但和现在的玩法或人数不合。点“发牌”会新开一场，原来的进度保留。
table-match-set-aside = 现在新开一场。{ $names }没打完的比赛先保留着。
table-next-go-on = 点“接着打”发下一局，空位由电脑补上；点“从头打”新开一场。
table-seated-stand-in = 你替{ $name }打，手牌会私聊发给你。
table-moved = { $name }，{ $by }坐了你的位子，你换到了另一个位子，搭档可能也变了。
table-match-offer = 上次的比赛还没打完，可以接着打。
table-match-missing = { table-match-offer }缺人可以找人顶替。
table-next-join = 在群里点“入座”加入。点“发牌”开打，空位由电脑补上。
table-next-choose = 还可以继续入座。现在就可以发牌：就你们几个打，或者让电脑补上空位。
table-next-grow = 随时可以开始。再有人入座，就加位子。
table-as-we-are = 就我们 { $count } 个人打
table-deal-with-computers = 加电脑发牌
table-players-changed = 在座的人变了，请再看一下牌桌。
table-progress-hands = 第 { $number } 局，共 { $count } 局
table-progress-rounds = 第 { $number } 圈，共 { $count } 圈
table-wait = 排队等位
table-queue =
    ⏳ 排队中：{ $names }{ $more ->
        [0] { "" }
       *[other] ，还有 { $more } 人
    }
table-queued = 你排在第 { $place } 位，有位子了我会叫你。不想等了就发 /leave
table-already-waiting = 你已经排在第 { $place } 位了。
table-queue-full = 这一桌坐满了，排队的也满 { $most } 人了。
table-left-queue = 你不再排队了。
table-seat-given = { $name }，有位子了，已经让你入座，请看私聊。
table-seat-given-in-app = { $name }，有位子了，已经让你入座。
table-benched = { $name }先让位，排队等下一个位子。
table-next-deal = 随时可以开始，手牌会私聊发给你。
table-next-ready = 都准备好就开下一局，也可以直接点“发牌”。
table-next-ready-or-join = { table-next-ready }空位和电脑的位子谁都可以坐。
table-join = 入座
table-leave = 离座
table-deal = 发牌
table-go-on = 接着打
table-new-match = 从头打
table-ready = 准备
table-partner = 🤝 搭档{ $name }
table-draw-partners = 🎲 抽签分队
table-open-dm = 去私聊
table-seated = 已入座，手牌会私聊发给你。
table-left = 你已离座。
table-partners-drawn = 已抽签分队。
table-start-first = { $name }，我不能先私聊你。点下面的按钮，再点“开始”，就能加入。

table-my-hand = 去看我的牌
table-resume = ▶️ 继续
table-seal = 🔒 <code>{ $seal }</code>
table-dealt = 🔒 已发牌，这副牌的校验码是 <code>{ $seal }</code>，打完可以点“验牌”核对。
table-paused-by = ⏸ <b>{ $name }暂停了</b>，在座的人都可以点“继续”。
table-back = 你回来了，接着打。
table-free = 请{ $name }离座
table-free-proposed = { $absent }超时了，{ $name }想请其离座。要{ $others }都同意，或者由管理员来点。
table-free-noted = 记下了，其他人也同意就请其离座。
table-freed = { $name }的位子空出来了。
table-freed-in-hand = { $name }这一局由托管打完，之后位子空出来。
table-not-freeable = 只有超时后还没回来的人，才能请其离座。
table-free-by-others = 要管理员，或者在座的其他人都同意，才能请人离座。
table-seat-was-freed = 你的位子已经让出来了，这一局打完可以再入座。
table-paused = ⏸ <b>已暂停</b>，在座的人都可以点“继续”。
table-deserted = ⏸ <b>已暂停</b>，有人回来就继续。
table-autopilots = 💤 托管中：{ $names }
table-leaving = 这一局先替你托管，打完算分后离座。
table-out-of-touch = { $name }，手牌发不到你那里，先替你托管。点下面的按钮，再点“开始”，就能自己打。
table-stood-down = { $name }不在，位子先让出来了。回来后点“入座”就行。
table-redealt = 规则更正后，这一局有一步不合规矩了，所以不计分，重新发牌。
table-scored = 这一局打完了，分数已记。发 /history 看结果。

table-end-wanted = 🛑 { $names }想散桌，同意请发 /end
table-end-proposed = { $name }想散桌。如果{ $others }都同意，或者由管理员来散，这一局就不计分。
table-end-agree = 同意散桌
table-end-decline = 接着打
table-end-noted = 记下了，其他人也同意就散桌。
table-end-declined = 这一局接着打。
table-end-outsider = 只有在座的人或管理员能散桌。再过 { $minutes } 分钟没动静的话，谁都可以散。
table-closed = <b>已散桌。</b>
table-closed-by = <b>{ $name }散了桌。</b>
table-closed-empty = <b>人都走了，已散桌。</b>
table-finished-hands = <b>{ $count } 局打完了。</b>
table-finished-rounds = <b>{ $count } 圈打完了。</b>
table-first-place = 🏆 第一名：{ $names }
table-rematch = 🔁 再来一桌
table-totals = <b>累计：</b>{ $scores }
table-hand-void = 没打完的这一局不计分。
table-closed-again = 发 /{ $game } 再开一桌。
table-closed-scores = 发 /settle 结账。
table-closed-match = 比赛进度已保存，发 /{ $game } 接着打。

table-none = 这里还没有牌桌，发 { $commands } 开一桌。
table-no-seat = 你还没入座。可以到群里入座，或发 { $commands } 开一桌。
table-practice = 练习
table-which-end = 点一下要散的那一桌。
table-which-deal = 给哪一桌发牌？
table-which-leave = 要离开哪一桌？
table-hand-in-dm = 请私聊我并点“开始”，就能看到手牌。
table-hand-sent = 手牌已私聊发给你。
table-leave-voids = 现在离开练习桌，这一局就不算了。
table-seat-taken = 那个位子有人了。
table-you-are-leaving = 你已经离座托管了。想回来，请先在群里发 /join
tap-double = 像是连点了两下，这一下没算。看清按钮再点一次。
table-ended = 那一桌已经散了。
table-stale = 这是之前那一局的按钮。
table-not-seated = 你不在这一桌。
table-already-seated = 你已经入座了。
table-already-dealt = 这一局已经开打了。
table-not-in-group = 只有那个群的成员才能入座。
table-own-partner = 请选别人做搭档。
table-sides-settled = 比赛打完之前不能换搭档。
tap-old-hand = 那一局已经结束了。
tap-late = 来不及了，这一步已经定了。
tap-paused = 已暂停，请先点“继续”。
tap-autopilot = 你在托管中，请先点“我回来了”。
tap-no-hints = 这个群关闭了提示。

panel-where = 👥 { $chat }
panel-time = ⏱ 限时 { $time }
panel-missed = 刚才超时，替你出了。再超时一次就转托管。
panel-autopilot-away = <b>正在替你托管。</b>
panel-autopilot-leaving = <b>这一局替你托管，打完离座。</b>
panel-autopilot-gone = <b>你已退群，这一局由托管打完。</b>
panel-back = 我回来了
panel-autopilot-removed = <b>你的位子已经让出来了，这一局由托管打完。</b>
panel-benched = 你在排队，有位子了我会叫你。
panel-nudge = 👋 催一下
panel-nudged = 👋 { $name }在等你出牌。
panel-reminder = ⏰ 还轮着你呢。
tap-nudged = 会催一下轮到的人。每一手只催一次，免打扰时段不催。
panel-pause = ⏸ 暂停
panel-ask-hint = 💡 提示
panel-hint = 💡 { $hint }
panel-question = ❓ <b>{ $question }</b>
panel-confirm = { $move }？
panel-not-sure = 再想想
panel-next = 不打了就发 /leave
panel-ready = 准备，下一局
panel-rematch = 准备，重新比一场
panel-is-ready = ✅ 已准备
panel-waiting = 还在等{ $names }。不想等可以发 /deal
panel-left = 你已离座。想再打，到群里点“入座”。
panel-ended = 已散桌。

finished-replay = ⏪ 复盘
finished-deck = 🔒 验牌
finished-sent = 已私聊发给你。
finished-step = <b>复盘</b> · 第 { $step } 步，共 { $steps } 步
finished-unknown = 只能看自己群里已经打完的牌局。
finished-spoilt = 这一局之后规则有过更正，没法复盘了；分数照算。
finished-proof =
    🔒 这一局从发牌起就显示着校验码 <code>{ $seal }</code>。下面是随机数和洗好的整副牌，它的 <code>SHA-256</code> 值正是以这个校验码开头，可见洗牌之后没人动过。点一下复制，随便找个工具就能核对。

    <code>{ $text }</code>
table-board-slow = 📱 大家都在小程序里打，这里每两分钟才更新一次。

## Guests who are invited by a link.

invite-made = { $by } 用链接邀请了客人 { $name } 上桌，{ $name } 的账由 { $by } 代为处理。
invite-ended = { $by } 撤回了对 { $name } 的邀请。
invite-members-only = 只有群成员才能邀请客人，而且只能邀请到本群的牌桌。
invite-too-many = 一张牌桌最多发 { $most } 个邀请，请先撤回一个。
invite-name-taken = “{ $name }”已经是本群的成员或别人的客人，请换个名字。
invite-unknown = 这个邀请已被撤回或换新，也可能是链接不完整。请再要一个新链接。
invite-not-yours = 只有邀请人或管理员才能撤回邀请。
invite-other-browser = 这个链接只能在最先打开它的浏览器里用。请用那个浏览器，或再要一个新链接。
table-open-app = 📱 打开牌桌
table-open-app-here = 点下面的按钮打开牌桌。
table-menu-button = 牌桌
