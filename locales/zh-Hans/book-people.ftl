command-nickname = 给人起个别名
command-guests = 查看、认领或合并客人

book-seat-new-guest = { $name }（新客人）
book-seating-order = 按出牌顺序点名字{ $partners ->
        [fixed] ，单号是一家，双号是一家。
        [called] ，每局由庄家找朋友。
       *[other] ，先点第一个庄家。
    }名单里没有的人，可以自己点“算我一个”，也可以加为客人。
book-seating-bench = 点一下等着上桌的人。
book-seating-names = 这里只能回复名字或换人。记牌局请用 /record。
book-table-not-full = 这一桌还有空位，请先回复名字，坐满了才能记牌局。
book-benched = { $name } 已加入候补。
book-bench = 候补：{ $names }{ $rotation ->
        [loser] { " · " }输家下桌
        [winner] { " · " }赢家下桌
        [dealer] { " · " }下庄的下桌
       *[none] { "" }
    }
book-bench-full = 候补最多 { $most } 人，这次没有改动。其他人请另开一桌。
book-rotation = { $rotation ->
        [loser] 输家下桌
        [winner] 赢家下桌
        [dealer] 下庄的下桌
       *[none] 不自动轮换
    }
book-rotation-hint = 每局打完，可以让排在最前的候补自动换下输得最多的人、赢家，或者下庄的人。点 ⇄ 马上换人。
book-swapped = ⇄ { $coming } 替下 { $leaving }。
book-swap-not-seated = { $name } 不在这一桌，没有改动。
book-swap-nobody-seated = 这两位都没坐在 { $table } 号桌，没有改动。
book-swap-first = { $name } 还在候补，这一局没有记。请先点一下替的是谁，再发一次。
book-swap-two = 换人要写两个不同的人。
book-size = { $seats } 人{ $partners ->
        [called] 找朋友
       *[other] { "" }
    }
book-size-hint = 每局几个人打？多出来的人当候补。{ $unit ->
        [levels] 改了就重新开一场，只有找朋友的个人级数会保留。
       *[tai] { "" }
    }
book-seats-impossible = 这个游戏要 { $least } 到 { $most } 人，{ $seats } 人打不了。多出来的人可以当候补。
book-seats-no-friends = 只有升级才能找朋友。
book-seating-who = “{ $word }”是谁？
book-guests-confirm = 这里还没有 <b>{ $names }</b>。要加 { $count } 位客人吗？客人的收付款由你来确认。
book-reseat-question =
    <b>{ $table } 号桌换人，还是另开一桌？</b> · { $game }
    现在：{ $old }
    新的：{ $new }
book-button-reseat = { $table } 号桌换人
book-button-another-table = 另开一桌
book-button-add-guests = 加 { $count } 位客人
book-button-new-guest = 新客人：{ $name }
book-button-bench = ＋ 候补
book-button-rotation = 轮换和替换
book-button-next-in = 下一个 { $name } 上
book-button-as-we-are = 就 { $count } 人打
book-button-idle-tables = 以前的牌桌

book-match-followed = { $unit ->
        [levels] 级数
       *[tai] 庄家
    }已按仍然有效的牌局重新推算。
book-recount-offer = ⚠️ <b>后面有 { $count } 局对不上了</b>
book-recount-dealer = { $tag }：按 { $dealt } 坐庄算的，其实该 { $due } 坐庄。
book-recount-levels = { $tag }：是按原来的级数算的。
book-recount-ask = 要重算吗？当时记的台数和分数不变。
book-recount-nothing = 后面的牌局都对得上，不用重算。
book-recount-done = 后面的牌局已经重算。
book-recount-kept = { $name } 选择不重算，后面的牌局照旧。
book-recounted = ✅ { $name } 重算了 { $count } 局。
book-recount-line = { $old } → { $line }
book-button-recount = 重算
book-button-keep-count = 不用改

book-guests = <b>客人</b>
book-guests-line = { $name } · { $host } 加的
book-guests-none = 这里还没有客人。用 /record 安排入座时写上名字就能加。
book-guests-no-arguments = 单独发 /guests 查看客人。要加客人，用 /record 安排入座时写上名字。
book-arrival = { $name }，账本里有位客人和你同名：<b>{ $guests }</b>。是你吗？是的话，可以把这位客人的牌局和账目并到你名下。
book-arrival-not-you = 这要先由 { $name } 回答，然后再问加这位客人的人。
book-arrival-yes = { $name } 说自己就是那位客人。
book-arrival-no = { $name } 和那位客人不是同一个人。
book-merge-which =
    <b>合并两位客人</b>
    点不再保留的那个名字。
book-merge-into = <b>{ $guest }</b> 其实是哪位客人？
book-merge-confirm = <b>{ $guest }</b> 和 <b>{ $name }</b> 是同一个人吗？{ $guest } 的牌局和账目都会并到 { $name } 名下，不能撤销。
book-merge-closed = { $guest } 已合并。
book-merge-not-host = 只有加了这两位客人的人或管理员才能合并。
book-button-i-am = 我就是 { $name }
book-button-someone-else = 不是我
book-button-merge = 合并两位客人

book-nicknames = <b>别名</b>
book-nicknames-line = { $name }：{ $names }
book-nicknames-hint = 凡是要写名字的地方都能用别名。起别名请发 <code>{ $example }</code>
book-nickname-example = /nickname 陈建国 = 老陈
book-nickname-given = ✅ { $name } 现在也叫 { $names }。
book-nickname-removed = { $by } 删掉了别名 { $word }。
book-nickname-whose = 这是给谁起的别名？
book-nickname-taken = “{ $word }”已经是指 { $name } 了。
book-nickname-word = “{ $word }”不能当别名，会和数字、用户名或记账用词混淆。
book-nicknames-too-many = { $name } 最多只能有 { $most } 个别名。单独发 /nickname 可以删掉一个。
