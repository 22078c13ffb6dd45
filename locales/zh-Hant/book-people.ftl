command-nickname = 給人取個別名
command-guests = 查看、認領或合併客人

book-seat-new-guest = { $name }（新客人）
book-seating-order = 照出牌順序按名字{ $partners ->
        [fixed] ，單號是一家，雙號是一家。
        [called] ，每局由莊家找朋友。
       *[other] ，先按第一個莊家。
    }名單裡沒有的人，可以自己按「算我一個」，也可以加為客人。
book-seating-bench = 按一下等著上桌的人。
book-seating-names = 這裡只能回覆名字或換人。記牌局請用 /record。
book-table-not-full = 這一桌還有空位，請先回覆名字，坐滿了才能記牌局。
book-benched = { $name } 已加入候補。
book-bench = 候補：{ $names }{ $rotation ->
        [loser] { " · " }輸家下桌
        [winner] { " · " }贏家下桌
        [dealer] { " · " }下莊的下桌
       *[none] { "" }
    }
book-bench-full = 候補最多 { $most } 人，這次沒有更動。其他人請另開一桌。
book-rotation = { $rotation ->
        [loser] 輸家下桌
        [winner] 贏家下桌
        [dealer] 下莊的下桌
       *[none] 不自動輪換
    }
book-rotation-hint = 每局打完，可以讓排在最前的候補自動換下輸最多的人、贏家，或是下莊的人。按 ⇄ 馬上換人。
book-swapped = ⇄ { $coming } 替下 { $leaving }。
book-swap-not-seated = { $name } 不在這一桌，沒有更動。
book-swap-nobody-seated = 這兩位都沒坐在 { $table } 號桌，沒有更動。
book-swap-first = { $name } 還在候補，這一局沒有記。請先按一下替的是誰，再傳一次。
book-swap-two = 換人要寫兩個不同的人。
book-size = { $seats } 人{ $partners ->
        [called] 找朋友
       *[other] { "" }
    }
book-size-hint = 每局幾個人打？多出來的人當候補。{ $unit ->
        [levels] 改了就重新開一場，只有找朋友的個人級數會保留。
       *[tai] { "" }
    }
book-seats-impossible = 這個遊戲要 { $least } 到 { $most } 人，{ $seats } 人打不了。多出來的人可以當候補。
book-seats-no-friends = 只有升級才能找朋友。
book-seating-who = 「{ $word }」是誰？
book-guests-confirm = 這裡還沒有 <b>{ $names }</b>。要加 { $count } 位客人嗎？客人的收付款由你來確認。
book-reseat-question =
    <b>{ $table } 號桌換人，還是另開一桌？</b> · { $game }
    現在：{ $old }
    新的：{ $new }
book-button-reseat = { $table } 號桌換人
book-button-another-table = 另開一桌
book-button-add-guests = 加 { $count } 位客人
book-button-new-guest = 新客人：{ $name }
book-button-bench = ＋ 候補
book-button-rotation = 輪換和替換
book-button-next-in = 下一個 { $name } 上
book-button-as-we-are = 就 { $count } 人打
book-button-idle-tables = 以前的牌桌

book-match-followed = { $unit ->
        [levels] 級數
       *[tai] 莊家
    }已照仍然有效的牌局重新推算。
book-recount-offer = ⚠️ <b>後面有 { $count } 局對不上了</b>
book-recount-dealer = { $tag }：照 { $dealt } 坐莊算的，其實該 { $due } 坐莊。
book-recount-levels = { $tag }：是照原來的級數算的。
book-recount-ask = 要重算嗎？當時記的台數和分數不變。
book-recount-nothing = 後面的牌局都對得上，不用重算。
book-recount-done = 後面的牌局已經重算。
book-recount-kept = { $name } 選擇不重算，後面的牌局照舊。
book-recounted = ✅ { $name } 重算了 { $count } 局。
book-recount-line = { $old } → { $line }
book-button-recount = 重算
book-button-keep-count = 不用改

book-guests = <b>客人</b>
book-guests-line = { $name } · { $host } 加的
book-guests-none = 這裡還沒有客人。用 /record 安排入座時寫上名字就能加。
book-guests-no-arguments = 單獨傳 /guests 查看客人。要加客人，用 /record 安排入座時寫上名字。
book-arrival = { $name }，帳本裡有位客人和你同名：<b>{ $guests }</b>。是你嗎？是的話，可以把這位客人的牌局和帳目併到你名下。
book-arrival-not-you = 這要先由 { $name } 回答，然後再問加這位客人的人。
book-arrival-yes = { $name } 說自己就是那位客人。
book-arrival-no = { $name } 和那位客人不是同一個人。
book-merge-which =
    <b>合併兩位客人</b>
    按不再保留的那個名字。
book-merge-into = <b>{ $guest }</b> 其實是哪位客人？
book-merge-confirm = <b>{ $guest }</b> 和 <b>{ $name }</b> 是同一個人嗎？{ $guest } 的牌局和帳目都會併到 { $name } 名下，不能撤銷。
book-merge-closed = { $guest } 已合併。
book-merge-not-host = 只有加了這兩位客人的人或管理員才能合併。
book-button-i-am = 我就是 { $name }
book-button-someone-else = 不是我
book-button-merge = 合併兩位客人

book-nicknames = <b>別名</b>
book-nicknames-line = { $name }：{ $names }
book-nicknames-hint = 凡是要寫名字的地方都能用別名。取別名請傳 <code>{ $example }</code>
book-nickname-example = /nickname 陳建國 = 老陳
book-nickname-given = ✅ { $name } 現在也叫 { $names }。
book-nickname-removed = { $by } 刪掉了別名 { $word }。
book-nickname-whose = 這是給誰取的別名？
book-nickname-taken = 「{ $word }」已經是指 { $name } 了。
book-nickname-word = 「{ $word }」不能當別名，會和數字、使用者名稱或記帳用詞混淆。
book-nicknames-too-many = { $name } 最多只能有 { $most } 個別名。單獨傳 /nickname 可以刪掉一個。
