# 记分本：各家输赢、罚分，以及一条消息记多笔。

book-button-nets = 记各家输赢…
book-button-change-nets = 改输赢…
book-button-as-guests = { $count ->
       *[other] 把 { $names } 加为客人
    }
book-button-game = 玩的什么…
book-button-new-game = 别的游戏…
book-button-unit = 单位：{ $unit }…
book-button-won = ＋ 赢
book-button-lost = − 输
book-button-rest = 剩下的：{ $net }
book-button-left-out = 没参加

book-nets-tap = 逐个点玩家，填上输赢。
book-nets-sum = 现在合计 { $excess }，要等于 0 才能记。
book-nets-keypad = { $name }：<b>{ $digits }</b>
    先点数字，再点“赢”或“输”。
book-nets-number-first = 请先点数字。
book-nets-points = 分
book-nets-which-game = 玩的是什么？
book-nets-which-unit = 输赢是按分算，还是直接记钱？
book-nets-game-question = 请回复游戏的名字。
book-nets-game-example = 斗地主
book-nets-who-is-missing = { $nets }
    <b>合计是 { $excess }，不是 0。</b>剩下的是谁{ $way ->
        [lost] 输
       *[won] 赢
    }的？也可以改好后回复这条消息。
book-nets-new-people = 不认识 { $names }。客人只记名字，收款由你代为确认。
book-nets-not-zero = 各家输赢合计必须是 0。
book-nets-all-zero = 没有人输赢，不用记。
book-nets-people = 要写 2 到 { $most } 个人，每人一个数。
book-nets-no-others = 看不出其他人是谁、各是多少。请逐个写名字。
book-nets-no-name = 看不出“{ $word }”是谁的。请把输赢写在名字后面。
book-nets-two-signs = “{ $word }”既像赢又像输。
book-nets-one-currency = 一行只能用一种货币。
book-nets-whole-points = 分必须是整数，这里有的不是。
book-nets-bad-game = “{ $word }”不能当游戏名：最多 8 个汉字或 { $most } 个字母，不能有冒号。
book-nets-levels = 这个游戏按级数算。请在牌桌上一局一局记，或者写上货币。

book-each = 每人
book-fine-who = 请写一个被罚的人；罚给谁，写在“给”后面。
book-fine-no-table = { $name } 不在牌桌上，请在“给”后面写罚给谁。
book-fine-how-much = <b>{ $name } 赔每家多少？</b>点一个，或者回复数目。
book-fine-uneven = 这个数 { $count } 个人分不匀，请写每人多少。

book-sheet-line = 第 { $n } 行：{ $line }
book-sheet-day = 📅 { $day }
book-sheet-totals = <b>合计</b>
book-sheet-long = 一条消息最多记 { $most } 笔。
book-sheet-too-wide = 内容太多，一条预览放不下，没有记账。请分两次发。
book-sheet-closed = 这一笔已经记下、取消或者重写了。
book-sheet-changed = 刚刚有改动。请核对后再点“记下”。
book-which-dealer = 这是补记以前的一局。<b>当时谁坐庄？</b>
book-correct-one-hand = { $tag } 是一局牌，只能改成同一天的一局。要改成别的，请先撤销。
book-correct-one-line = 更正 { $tag } 只能写一笔。
book-typed-no-result = 里面没有输赢。例如：{ $example }
book-typed-not-seated = { $name } 不在这一桌。请先让其上桌，或者直接写各家输赢。
book-typed-no-such-day = 没有“{ $word }”这一天。
book-typed-future-day = { $day } 还没到。
book-sheet-rotation = 这一桌每局都换人，请一局一局记。没有记账。
book-record-no-table = 还没有能记这一笔的牌桌。单独发 /record 可以排座，也可以直接写各家输赢。
book-sheet-one = 合起来是一笔
book-sheet-several = 分开的 { $count } 笔
book-sheet-as-nets = 这是输赢总数
book-fine-amounts = 每家 { $each }，共 { $total }
book-button-nets-short = 记输赢…
