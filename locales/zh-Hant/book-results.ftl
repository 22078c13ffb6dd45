# 記分本：各家輸贏、罰分，以及一則訊息記多筆。

book-button-nets = 記各家輸贏…
book-button-change-nets = 改輸贏…
book-button-as-guests = { $count ->
       *[other] 把 { $names } 加為客人
    }
book-button-game = 玩的是什麼…
book-button-new-game = 別的遊戲…
book-button-unit = 單位：{ $unit }…
book-button-won = ＋ 贏
book-button-lost = − 輸
book-button-rest = 剩下的：{ $net }
book-button-left-out = 沒參加

book-nets-tap = 逐一按玩家，填上輸贏。
book-nets-sum = 現在合計 { $excess }，要等於 0 才能記。
book-nets-keypad = { $name }：<b>{ $digits }</b>
    先按數字，再按「贏」或「輸」。
book-nets-number-first = 請先按數字。
book-nets-points = 分
book-nets-which-game = 玩的是什麼？
book-nets-which-unit = 輸贏是以分計算，還是直接記錢？
book-nets-game-question = 請回覆遊戲的名字。
book-nets-game-example = 大老二
book-nets-who-is-missing = { $nets }
    <b>合計是 { $excess }，不是 0。</b>剩下的是誰{ $way ->
        [lost] 輸
       *[won] 贏
    }的？也可以改好後回覆這則訊息。
book-nets-new-people = 不認識 { $names }。客人只記名字，收款由你代為確認。
book-nets-not-zero = 各家輸贏合計必須是 0。
book-nets-all-zero = 沒有人輸贏，不用記。
book-nets-people = 要寫 2 到 { $most } 個人，每人一個數。
book-nets-no-others = 看不出其他人是誰、各是多少。請逐個寫名字。
book-nets-no-name = 看不出「{ $word }」是誰的。請把輸贏寫在名字後面。
book-nets-two-signs = 「{ $word }」既像贏又像輸。
book-nets-one-currency = 一行只能用一種貨幣。
book-nets-whole-points = 分必須是整數，這裡有的不是。
book-nets-bad-game = 「{ $word }」不能當遊戲名：最多 8 個漢字或 { $most } 個字母，不能有冒號。
book-nets-levels = 這個遊戲以級數計算。請在牌桌上一局一局記，或者寫上貨幣。

book-each = 每人
book-fine-who = 請寫一個被罰的人；罰給誰，寫在「給」後面。
book-fine-no-table = { $name } 不在牌桌上，請在「給」後面寫罰給誰。
book-fine-how-much = <b>{ $name } 賠每家多少？</b>按一個，或者回覆數目。
book-fine-uneven = 這個數 { $count } 個人分不均，請寫每人多少。

book-sheet-line = 第 { $n } 行：{ $line }
book-sheet-day = 📅 { $day }
book-sheet-totals = <b>合計</b>
book-sheet-long = 一則訊息最多記 { $most } 筆。
book-sheet-too-wide = 內容太多，一則預覽放不下，沒有記帳。請分兩次傳。
book-sheet-closed = 這一筆已經記下、取消或者重寫了。
book-sheet-changed = 剛剛有改動。請核對後再按「記下」。
book-which-dealer = 這是補記以前的一局。<b>當時誰坐莊？</b>
book-correct-one-hand = { $tag } 是一局牌，只能改成同一天的一局。要改成別的，請先撤銷。
book-correct-one-line = 更正 { $tag } 只能寫一筆。
book-typed-no-result = 裡面沒有輸贏。例如：{ $example }
book-typed-not-seated = { $name } 不在這一桌。請先讓其上桌，或者直接寫各家輸贏。
book-typed-no-such-day = 沒有「{ $word }」這一天。
book-typed-future-day = { $day } 還沒到。
book-sheet-rotation = 這一桌每局都換人，請一局一局記。沒有記帳。
book-record-no-table = 還沒有能記這一筆的牌桌。單獨傳 /record 可以排座，也可以直接寫各家輸贏。
book-sheet-one = 合起來是一筆
book-sheet-several = 分開的 { $count } 筆
book-sheet-as-nets = 這是輸贏總數
book-fine-amounts = 每家 { $each }，共 { $total }
book-button-nets-short = 記輸贏…
