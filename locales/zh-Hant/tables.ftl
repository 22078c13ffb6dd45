command-join = 入座
command-leave = 離座
command-deal = 發牌，空位由電腦補上
command-table = 重新顯示牌桌
command-end = 散桌
command-hand = 重新顯示我的手牌
open-menu = 開一桌{ $game }，可加人數、局數或圈數

open-no-seats = 這個遊戲可以 { $fewest } 到 { $most } 人玩。人不夠可以讓電腦補上，人多了可以排隊。
open-no-length = 可以定 1 到 { $hands } 局，或者 1 到 { $rounds } 圈。
open-not-understood = 看不懂「{ $typed }」。玩法有：{ $choices }。還可以加上人數和局數或圈數，例如 /{ $game } 4人 8局
open-words-seats = 人 個人 家
open-words-hands = 局 把 盤
open-words-rounds = 圈 輪
open-which = 是 { $count } 個人玩，還是打 { $count } 局、{ $count } 圈？
open-seats = { $count } 人
open-hands = { $count } 局
open-rounds = { $count } 圈
command-notify = 有人開桌時私訊提醒我
notify-on = { $name }，這裡有人開桌時，我會私訊告訴你。
notify-off = 那個群組開桌不再提醒你了。
notify-stop = 🔕 不再提醒{ $chat }
notify-list = 這些群組有人開桌時，我會提醒你。
notify-none = 在群組裡傳 /notify，那裡有人開桌時，我就在這裡告訴你。
notify-start-first = 我不能先私訊你。請先私訊我並按「開始」，再回來傳 /notify
notify-opened = { $name }在{ $chat }開了一桌{ $game }。
table-place-taken = 這裡已經有一張牌桌了。
open-taken = 這裡已經有一桌{ $game }了。可以入座，或是先傳 /end 散桌。
open-practising = 你這局{ $game }還沒打完。可以接著打，也可以不打了。
open-instead = 不打了，新開一局{ $game }

table-title = <b>{ $game }</b> · { $rules }
table-rules =
    { $preset }{ $changes ->
        [0] { "" }
       *[other] （有自訂規矩）
    }
table-comma = 、
table-and = { " ＋ " }
table-or = { " 或 " }
table-side = { $number } 隊：{ $names }
table-seat-empty = （空位）
table-seat-ready = { $name } ✅
table-seat-away = { $name }（託管）
table-seat-blocked = { $name }（要先私訊我）
table-seat-kept = （{ $owner }的位子）
table-seat-stand-in = { $name }（替{ $owner }）
table-stand-in = 替{ $name }打
table-own-seat = 加入 { $number } 隊
table-no-partners = { $count } 個人不分固定的隊，由莊家叫朋友。
table-own-seat-alone = 坐 { $number } 號位
table-match-of-others = { $names }的比賽還沒打完，要他們有人入座才能接著打。否則按「發牌」會新開一場，他們的進度保留。
table-match-other-rules = { $names }的比賽還沒打完，但和現在的玩法或人數不合。按「發牌」會新開一場，原來的進度保留。
table-match-set-aside = 現在新開一場。{ $names }沒打完的比賽先保留著。
table-next-go-on = 按「接著打」發下一局，空位由電腦補上；按「從頭打」新開一場。
table-seated-stand-in = 你替{ $name }打，手牌會私訊給你。
table-moved = { $name }，{ $by }坐了你的位子，你換到了另一個位子，搭檔可能也變了。
table-match-offer = 上次的比賽還沒打完，可以接著打。
table-match-missing = { table-match-offer }缺人可以找人代打。
table-next-join = 在群組按「入座」加入。按「發牌」開打，空位由電腦補上。
table-next-choose = 還可以繼續入座。現在就可以發牌：就你們幾個打，或者讓電腦補上空位。
table-next-grow = 隨時可以開始。再有人入座，就加位子。
table-as-we-are = 就我們 { $count } 個人打
table-deal-with-computers = 加電腦發牌
table-players-changed = 在座的人變了，請再看一下牌桌。
table-progress-hands = 第 { $number } 局，共 { $count } 局
table-progress-rounds = 第 { $number } 圈，共 { $count } 圈
table-wait = 排隊等位
table-queue =
    ⏳ 排隊中：{ $names }{ $more ->
        [0] { "" }
       *[other] ，還有 { $more } 人
    }
table-queued = 你排在第 { $place } 位，有位子了我會叫你。不想等了就傳 /leave
table-already-waiting = 你已經排在第 { $place } 位了。
table-queue-full = 這一桌坐滿了，排隊的也滿 { $most } 人了。
table-left-queue = 你不再排隊了。
table-seat-given = { $name }，有位子了，已經讓你入座，請看私訊。
table-seat-given-in-app = { $name }，有位子了，已經讓你入座。
table-benched = { $name }先讓位，排隊等下一個位子。
table-next-deal = 隨時可以開始，手牌會私訊給你。
table-next-ready = 都準備好就開下一局，也可以直接按「發牌」。
table-next-ready-or-join = { table-next-ready }空位和電腦的位子誰都可以坐。
table-join = 入座
table-leave = 離座
table-deal = 發牌
table-go-on = 接著打
table-new-match = 從頭打
table-ready = 準備
table-partner = 🤝 搭檔{ $name }
table-draw-partners = 🎲 抽籤分隊
table-open-dm = 去私訊
table-seated = 已入座，手牌會私訊給你。
table-left = 你已離座。
table-partners-drawn = 已抽籤分隊。
table-start-first = { $name }，我不能先私訊你。按下面的按鈕，再按「開始」，就能加入。

table-my-hand = 去看我的牌
table-resume = ▶️ 繼續
table-seal = 🔒 <code>{ $seal }</code>
table-dealt = 🔒 已發牌，這副牌的校驗碼是 <code>{ $seal }</code>，打完可以按「驗牌」核對。
table-paused-by = ⏸ <b>{ $name }暫停了</b>，在座的人都可以按「繼續」。
table-back = 你回來了，接著打。
table-free = 請{ $name }離座
table-free-proposed = { $absent }逾時了，{ $name }想請其離座。要{ $others }都同意，或者由管理員來按。
table-free-noted = 記下了，其他人也同意就請其離座。
table-freed = { $name }的位子空出來了。
table-freed-in-hand = { $name }這一局由託管打完，之後位子空出來。
table-not-freeable = 只有逾時後還沒回來的人，才能請其離座。
table-free-by-others = 要管理員，或者在座的其他人都同意，才能請人離座。
table-seat-was-freed = 你的位子已經讓出來了，這一局打完可以再入座。
table-paused = ⏸ <b>已暫停</b>，在座的人都可以按「繼續」。
table-deserted = ⏸ <b>已暫停</b>，有人回來就繼續。
table-autopilots = 💤 託管中：{ $names }
table-leaving = 這一局先替你託管，打完算分後離座。
table-out-of-touch = { $name }，手牌傳不到你那裡，先替你託管。按下面的按鈕，再按「開始」，就能自己打。
table-stood-down = { $name }不在，位子先讓出來了。回來後按「入座」就行。
table-redealt = 規則更正後，這一局有一步不合規矩了，所以不計分，重新發牌。
table-scored = 這一局打完了，分數已記。傳 /history 看結果。

table-end-wanted = 🛑 { $names }想散桌，同意請傳 /end
table-end-proposed = { $name }想散桌。如果{ $others }都同意，或是由管理員來散，這一局就不計分。
table-end-agree = 同意散桌
table-end-decline = 接著打
table-end-noted = 記下了，其他人也同意就散桌。
table-end-declined = 這一局接著打。
table-end-outsider = 只有在座的人或管理員能散桌。再過 { $minutes } 分鐘沒動靜的話，誰都可以散。
table-closed = <b>已散桌。</b>
table-closed-by = <b>{ $name }散了桌。</b>
table-closed-empty = <b>人都走了，已散桌。</b>
table-finished-hands = <b>{ $count } 局打完了。</b>
table-finished-rounds = <b>{ $count } 圈打完了。</b>
table-first-place = 🏆 第一名：{ $names }
table-rematch = 🔁 再來一桌
table-totals = <b>累計：</b>{ $scores }
table-hand-void = 沒打完的這一局不計分。
table-closed-again = 傳 /{ $game } 再開一桌。
table-closed-scores = 傳 /settle 結帳。
table-closed-match = 比賽進度已儲存，傳 /{ $game } 接著打。

table-none = 這裡還沒有牌桌，傳 { $commands } 開一桌。
table-no-seat = 你還沒入座。可以到群組入座，或傳 { $commands } 開一桌。
table-practice = 練習
table-which-end = 按一下要散的那一桌。
table-which-deal = 給哪一桌發牌？
table-which-leave = 要離開哪一桌？
table-hand-in-dm = 請私訊我並按「開始」，就能看到手牌。
table-hand-sent = 手牌已私訊給你。
table-leave-voids = 現在離開練習桌，這一局就不算了。
table-seat-taken = 那個位子有人了。
table-you-are-leaving = 你已經離座託管了。想回來，請先在群裡傳 /join
tap-double = 像是連按了兩下，這一下沒算。看清按鈕再按一次。
table-ended = 那一桌已經散了。
table-stale = 這是之前那一局的按鈕。
table-not-seated = 你不在這一桌。
table-already-seated = 你已經入座了。
table-already-dealt = 這一局已經開打了。
table-not-in-group = 只有那個群組的成員才能入座。
table-own-partner = 請選別人做搭檔。
table-sides-settled = 比賽打完之前不能換搭檔。
tap-old-hand = 那一局已經結束了。
tap-late = 來不及了，這一步已經定了。
tap-paused = 已暫停，請先按「繼續」。
tap-autopilot = 你在託管中，請先按「我回來了」。
tap-no-hints = 這個群組關閉了提示。

panel-where = 👥 { $chat }
panel-time = ⏱ 限時 { $time }
panel-missed = 剛才逾時，替你出了。再逾時一次就轉託管。
panel-autopilot-away = <b>正在替你託管。</b>
panel-autopilot-leaving = <b>這一局替你託管，打完離座。</b>
panel-autopilot-gone = <b>你已退出群組，這一局由託管打完。</b>
panel-back = 我回來了
panel-autopilot-removed = <b>你的位子已經讓出來了，這一局由託管打完。</b>
panel-benched = 你在排隊，有位子了我會叫你。
panel-nudge = 👋 催一下
panel-nudged = 👋 { $name }在等你出牌。
panel-reminder = ⏰ 還輪著你呢。
tap-nudged = 會催一下輪到的人。每一手只催一次，勿擾時段不催。
panel-pause = ⏸ 暫停
panel-ask-hint = 💡 提示
panel-hint = 💡 { $hint }
panel-question = ❓ <b>{ $question }</b>
panel-confirm = { $move }？
panel-not-sure = 再想想
panel-next = 不打了就傳 /leave
panel-ready = 準備，下一局
panel-rematch = 準備，重新比一場
panel-is-ready = ✅ 已準備
panel-waiting = 還在等{ $names }。不想等可以傳 /deal
panel-left = 你已離座。想再打，到群組按「入座」。
panel-ended = 已散桌。

finished-replay = ⏪ 覆盤
finished-deck = 🔒 驗牌
finished-sent = 已私訊給你。
finished-step = <b>覆盤</b> · 第 { $step } 步，共 { $steps } 步
finished-unknown = 只能看自己群組裡已經打完的牌局。
finished-spoilt = 這一局之後規則有過更正，沒辦法覆盤了；分數照算。
finished-proof =
    🔒 這一局從發牌起就顯示著檢查碼 <code>{ $seal }</code>。下面是亂數和洗好的整副牌，它的 <code>SHA-256</code> 值正是以這個檢查碼開頭，可見洗牌之後沒人動過。按一下複製，隨便找個工具就能核對。

    <code>{ $text }</code>
table-board-slow = 📱 大家都在小程式裡打，這裡每兩分鐘才更新一次。

## Guests who are invited by a link.

invite-made = { $by } 用連結邀請了客人 { $name } 上桌，{ $name } 的帳由 { $by } 代為處理。
invite-ended = { $by } 撤回了對 { $name } 的邀請。
invite-members-only = 只有群組成員才能邀請客人，而且只能邀請到本群組的牌桌。
invite-too-many = 一張牌桌最多發 { $most } 個邀請，請先撤回一個。
invite-name-taken = 「{ $name }」已經是本群組的成員或別人的客人，請換個名字。
invite-unknown = 這個邀請已被撤回或換新，也可能是連結不完整。請再要一個新連結。
invite-not-yours = 只有邀請人或管理員才能撤回邀請。
invite-other-browser = 這個連結只能在最先開啟它的瀏覽器裡用。請用那個瀏覽器，或再要一個新連結。
table-open-app = 📱 開啟牌桌
table-open-app-here = 按下面的按鈕開啟牌桌。
table-menu-button = 牌桌
