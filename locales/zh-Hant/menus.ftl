command-rules = 查看這裡的規則
command-settings = 自訂規矩、出牌時限等設定
command-language = 切換語言
command-display = 圖片或文字，出牌要不要確認
command-help = 使用說明

menu-home = ‹ 主選單
menu-back = ‹ 返回
menu-done = 完成
menu-on = 開
menu-off = 關
menu-pair = { $name }：{ $value }

menu-greeting =
    <b>歡迎來到牌桌！</b>
    選一種玩法，馬上和三個電腦打一局。想和朋友打，就把我加進群組，你的手牌會傳到這裡。
menu-welcome =
    <b>大家好，我是牌桌。</b>
    選一種玩法就能開桌。各人的手牌我會用私訊傳，輸贏我來記；實體牌桌打的牌也能記。
menu-play = 打{ $game }
menu-record = 給實體牌桌記分
menu-rules = 規則
menu-settings = 設定
menu-language = 🌐 語言
menu-help = 說明
menu-help-game = /{ $command } { $game }
menu-help-group =
    <b>開桌</b>
    { $games }
    /join 入座， /leave 離座。 /deal 發牌，空位由電腦補上。手牌和按鈕我會私訊給你。 /table 重新顯示牌桌， /end 散桌。

    <b>記分</b>
    /scores 看比分， /history 看紀錄， /stats 看統計。 /record 記一局實體牌桌的牌， /undo 撤銷。 /settle 算誰該給誰， /paid 記下已付的錢。

    <b>小提示</b>
    超時會自動替你穩妥地出一手。只有能吃碰槓胡的人才會被問到，所以和真牌桌一樣，停頓一下可能就是有人要牌。
menu-help-private =
    <b>馬上和三個電腦打</b>
    { $games }
    按手牌下面的按鈕出牌。「提示」會告訴你怎麼打、為什麼。 /hand 重新顯示手牌， /end 散桌。

    <b>和朋友打</b>
    把我加進群組，在群組裡開桌。你的手牌會傳到這裡，別人看不到。

    <b>小提示</b>
    /display 可以改成純文字，或是每次出牌都再確認一下。只有能吃碰槓胡的人才會被問到，所以和真牌桌一樣，停頓一下可能就是有人要牌。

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
menu-rules-heading = <i>{ $game } · { $rules }</i>
menu-rules-house =
    <b>自訂規矩</b>
    下面幾條和原來的規則不同，其他各頁已經照這幾條寫了。
menu-rules-unknown = 沒有叫「{ $typed }」的玩法。只傳 /rules 就能用按鈕選。
menu-chosen = { $count ->
        [0] { $preset }
       *[other] { $preset }＋{ $count } 條自訂規矩
    }
menu-difference = ✎ { $rule }：{ $value }（原為 { $usual }）

menu-settings-group =
    <b>本群組設定</b>
    已入座的人和管理員可以改，從下一局起生效。
menu-settings-private =
    <b>和電腦打牌的設定</b>
    從下一局起生效。每個群組另有自己的設定。
menu-settings-closed = <b>設定</b>（傳 /settings 可以再改）
menu-settings-forbidden = 只有已入座的人或管理員才能改設定。
menu-saved = { $what }：{ $new }。從下一局起生效。
menu-changed = ⚙️ { $name } 改了{ $what }：{ $old } → <b>{ $new }</b>
menu-next-deal = 從下一局起生效。
menu-stake = 每台金額 ›
menu-zone = 時區 ›
menu-hints = 提示
menu-computers = 電腦
menu-computers-strong = 高手
menu-computers-basic = 新手
menu-time = 出牌時限
menu-time-page =
    <b>出牌時限</b>
    超時會自動穩妥地出一手。吃碰和亮主的時間短一些，扣底長一些。想有空就打一手、慢慢打一天，就選不限時。
menu-time-none = 不限時
menu-time-seconds = { $count } 秒
menu-time-minutes = { $count } 分鐘
menu-time-hours = { $count } 小時
menu-game-heading = <b>{ $game }</b>：{ $rules }
menu-game-table = 現在這桌打的是{ $preset }；在這裡改了規則，就會跟著改。
menu-game-page = 選一套規則，或是點開下面的分類自訂規矩。
menu-reset = 恢復原樣…
menu-drop = 改用原樣的<b>{ $preset }</b>，下面這些自訂規矩就沒有了：
menu-drop-key = 清除改動，改用{ $preset }
menu-section-page =
    <b>{ $game } › { $section }</b>
    點一條就能改。帶 ✎ 的是自訂規矩。
menu-rule-page =
    <b>{ $game } › { $rule }</b>
    現在是：<b>{ $value }</b>
menu-type = 輸入數字…
menu-type-question = <b>{ $rule }</b>：請回覆一個 { $least } 到 { $most } 的數字。
menu-type-refused = 這不是 { $least } 到 { $most } 的整數，請再回覆一次。
