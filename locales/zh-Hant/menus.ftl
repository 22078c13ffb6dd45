command-rules = 查看這裡的規則
command-settings = 自訂規矩、出牌時限等設定
command-language = 切換語言
command-display = 圖片或文字，出牌要不要確認
command-help = 使用說明
command-quiet = 勿擾時段，慢局暫停計時

menu-home = ‹ 主選單
menu-back = ‹ 返回
menu-done = 完成
menu-on = 開
menu-off = 關
menu-pair = { $name }：{ $value }
menu-not-yours = 這是別人打開的選單。傳 /{ $command } 就能打開你自己的。
menu-separator = ；

menu-greeting =
    <b>歡迎來到牌桌！</b>
    選一種玩法，馬上和三個電腦打一局；還不會打，幾分鐘就能入門。想和朋友打，就把我加進群組，你的手牌會傳到這裡。
menu-welcome =
    <b>大家好，我是牌桌。</b>
    選一種玩法就能開桌。各人的手牌我會用私訊傳，輸贏我來記；實體牌桌打的牌也能記。
    群組裡還有別的機器人的話，請把我設為管理員，不然我可能收不到指令。
menu-play = 打{ $game }
menu-record = 給實體牌桌記分
menu-rules = 規則
menu-settings = 設定
menu-language = 🌐 語言
menu-help = 說明
menu-help-command = /{ $command } { $meaning }
menu-help-group =
    <b>開桌</b>
    { $games }
    可以定人數或打多久：<code>/mahjong 3人</code>、<code>/mahjong 8</code>（8局）、<code>/mahjong 4圈</code>。
    { $topics }
menu-help-private =
    <b>馬上和電腦打</b>
    { $games }
    可以定人數或打多久：<code>/mahjong 3人</code>、<code>/mahjong 8</code>（8局）、<code>/mahjong 4圈</code>。
    想和朋友打，就把我加進群組，在群組裡開桌。
    { $topics }
menu-help-topic-table = <b>牌桌上</b>
menu-help-topic-scores = <b>記分</b>
menu-help-topic-money = <b>結帳</b>
menu-help-topic-settings = <b>規則和設定</b>
menu-help-note-group-table = 手牌和按鈕我會私訊給你。超時會自動替你穩妥地出一手。只有能吃碰槓胡的人才會被問到，所以和真牌桌一樣，停頓一下可能就是有人要牌。
menu-help-note-private-table = 按手牌下面的按鈕出牌。「提示」會告訴你怎麼打、為什麼。只有能吃碰槓胡的人才會被問到，所以和真牌桌一樣，停頓一下可能就是有人要牌。
menu-help-note-group-settings = 私訊我傳 <code>/display</code> 可以選圖片或文字，傳 <code>/quiet</code> 可以設勿擾時段。

menu-language-own = 🌐 現在的語言是<b>{ $language }</b>。
menu-language-group = 🌐 本群組的語言是<b>{ $language }</b>。各人手牌的語言，可以私訊我傳 /language 另選。
menu-language-changed = 由 { $name } 設定。
menu-language-follow = 跟隨 Telegram
menu-language-unknown = 不支援「{ $typed }」。只傳 /language 就能從三種語言裡選。

menu-display =
    <b>你的顯示方式</b>
    { $panel ->
        [text] 手牌用文字顯示，適合網路慢或用螢幕閱讀器的時候。
       *[pictures] 手牌用圖片顯示。
    }
    { $taps ->
        [confirm] 每次出牌都要再確認一下，按錯了也不怕。
       *[once] 按一下就直接出牌。
    }
menu-display-key = 顯示
menu-display-key-pictures = 圖片
menu-display-key-text = 純文字
menu-display-key-once = 直接出牌
menu-display-key-confirm = 二次確認
menu-display-private = 顯示方式是各人自己的，請私訊我傳 /display 來改。
menu-display-unknown = 沒有「{ $typed }」這種顯示方式。可以在 /display 後面寫：文字、圖片、確認、直接；也可以只傳 /display 用按鈕選。

menu-rules-which = 要看哪種玩法的規則？
menu-rules-in-full = 詳細規則 ›
menu-rules-heading = <i>{ $game } · { $rules }</i>
menu-rules-house =
    <b>自訂規矩</b>
    下面幾條和原來的規則不同，其他各頁已經照這幾條寫了。
menu-rules-unknown = 沒有叫「{ $typed }」的玩法。可以選{ $known }。
menu-rules-which-table = 要看哪一桌的規則？
menu-rules-where = 你的牌桌：{ $where }
menu-rules-of-now = 這是本局的規則，下一局有改動。
menu-rules-of-next = 這是下一局起的規則，本局不適用。
menu-rules-see-now = ‹ 本局的規則
menu-rules-see-next = 下一局的規則 ›
menu-chosen = { $count ->
        [0] { $preset }
       *[other] { $preset }＋{ $count } 條自訂規矩
    }
menu-difference = ✎ { $rule }：{ $value }（原為 { $usual }）

menu-settings-group =
    <b>本群組設定</b>
    已入座的人和管理員可以改。正在打的一局，規則和時限不變。
menu-settings-private =
    <b>和電腦打牌的設定</b>
    正在打的一局，規則不變。每個群組另有自己的設定。
menu-settings-closed = <b>設定</b>（傳 /settings 可以再改）
menu-settings-forbidden = 只有已入座的人或管理員才能改設定。
menu-saved = { $what }：{ $new }。{ $when }
menu-changed = ⚙️ { $name } 改了{ $what }：{ $old } → <b>{ $new }</b>
menu-stake = 每台金額 ›
menu-zone = 時區 ›
menu-hints = 提示
menu-computers = 電腦
menu-computers-strong = 高手
menu-computers-basic = 新手
menu-computers-expert = 大師
menu-computers-page =
    <b>電腦</b>
    <b>新手</b>：打法簡單，適合初學的人。
    <b>高手</b>：像老牌友一樣，每一步都會權衡。
    <b>大師</b>：會猜別人的手牌並往後推演，每步最多想一秒。
    它們都看不到你的手牌。
menu-time = 出牌時限
menu-time-page =
    <b>出牌時限</b>
    超時會自動穩妥地出一手。吃碰和亮主的時間短一些，扣底長一些。想有空就打一手、慢慢打一天，就選不限時。
menu-time-none = 不限時
menu-game-heading = <b>{ $game }</b>：{ $rules }
menu-game-table = 這是現在這桌開桌時選的規則。在這裡一改，以後就照它打，不再用{ $usual }。
menu-game-page = 選一套規則，或是點開下面的分類自訂規矩。
menu-reset = 恢復原樣…
menu-drop = 改用原樣的<b>{ $preset }</b>，下面這些自訂規矩就沒有了：
menu-drop-key = 清除改動，改用{ $preset }
menu-section-page =
    <b>{ $game } › { $section }</b>
    點一條就能改。帶 ✎ 的是自訂規矩。
menu-rule-page =
    <b>{ $game } › { $rule }</b>
    { $about }

    現在是：<b>{ $value }</b>
menu-type = 輸入數字…
menu-type-question = <b>{ $rule }</b>：請回覆一個 { $least } 到 { $most } 的數字。
menu-type-refused = 這不是 { $least } 到 { $most } 的整數，請再回覆一次。
menu-effect-now = 立即生效。
menu-effect-end = 下次打完一局時生效。
menu-effect-deal = 從下一局起生效。
menu-effect-match = 從下一場比賽起生效。
menu-effect-both = 從下一局起生效，正在打的比賽級數不變。
menu-effect-restart = 從下一局起生效。沒打完的這一場要是接不下去，就另開一場。
menu-rotation = 輪流上桌
menu-rotation-page =
    <b>輪流上桌</b>
    打開後，有人排隊時，每打完一局，坐得最久的人讓位。關閉時，排隊的人要等有人離座。

# /quiet

menu-quiet-key = 勿擾時段
menu-quiet =
    <b>勿擾時段</b>
    這段時間裡沒人能催你，我也不提醒。出牌時限在一小時或以上的牌桌，你的計時也會暫停，吃碰和亮主除外。
menu-quiet-set = 你的時段是 <b>{ $start }–{ $end }</b>，時區 { $zone }，當地現在是 { $now }。
menu-quiet-unset = 現在沒有開啟。可以按按鈕，也可以直接傳 <code>/quiet 23-8</code>。
menu-quiet-from = { $time } 開始 ›
menu-quiet-until = { $time } 結束 ›
menu-quiet-turn-on = 開啟
menu-quiet-turn-off = 關閉
menu-quiet-choose-start = 幾點開始勿擾？
menu-quiet-choose-end = 幾點結束勿擾？
menu-quiet-choose-zone = 你用哪個城市的時間？
menu-quiet-other-zone = 其他…
menu-quiet-zone-question = 請回覆城市名，或 <code>UTC+8</code> 這樣的時差。
menu-quiet-private = 勿擾時段是各人自己的，請私訊我傳 /quiet 來改。
menu-quiet-same = 開始和結束不能是同一個鐘點。
menu-quiet-unknown = 看不懂「{ $typed }」，請寫兩個整點，例如 /quiet 23-8 台北；要關閉就傳 /quiet 關。
