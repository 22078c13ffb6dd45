command-scores = 比分、級數和欠帳
command-settle = 結帳：誰付給誰，轉帳最少
command-paid = 登記一筆付款
command-record = 記一局牌，或任何遊戲的各家輸贏
command-session = 結束本場並看總結
command-export = 把帳本匯出成試算表

book-and = 、
book-comma = 、
book-someone = 阿寶
book-amount-tai = { $amount }{ "\u00A0" }台
book-more = ……還有 { $count } 條
book-back = ‹ 返回
book-done = 好了
book-cancel = 取消
book-previous = ‹ 上一頁
book-next = 下一頁 ›
book-newer = ‹ 較新
book-older = 較早 ›
book-changed = 情況剛有變化，請看一眼再點。
book-answered = 這件事已經處理過了。
book-empty = 帳本還是空的。可以在這裡打一局，或是傳 /record 給實體牌桌記分。

book-button-record = 記一局
book-button-scores = 比分
book-button-settle = 結帳
book-button-history = 紀錄
book-button-sessions = 場次
book-button-export = 匯出
book-button-table = { $table } 號桌

book-drawn = 黃牌
book-won = { $unit ->
        [levels] { $score ->
            [0] { $names } 贏
           *[other] { $names } 贏，升 { $score } 級
        }
       *[tai] { $names } 胡 { $score } 台
    }
book-paid = { $payer } 付給 { $payee } { $amount }
book-net = { $name } <b>{ $net }</b>
book-struck = <s>{ $line }</s>（已撤銷）

book-session-open =
    <b>第 { $number } 場</b> · 已打 { $hands } 局
    { $opened } 開始
book-session-ended =
    <b>第 { $number } 場已結束</b> · 共 { $hands } 局
    { $opened } 至 { $last }
book-rank = { $rank }. { $name } { $net } · { $hands } 局贏 { $wins } 局
book-biggest = 最大一局：{ $line }（{ $tag }）
book-levels-chat = <b>{ $game }</b>（線上的比賽）
book-levels-real = <b>{ $game }</b>（{ $table } 號桌的比賽）
book-owed-session = <b>本場輸贏</b>
book-owed-earlier = <b>以前沒結的帳</b>
book-owed-all = <b>還沒結的帳</b>
book-is-owed = { $name } 應收 { $amount }
book-owes = { $name } 應付 { $amount }
book-square = ✅ 帳都清了，誰也不欠誰。
book-session-over = 這一場已經結束了。
book-session-stays = 這一場不能再繼續了，下一局會另開一場。
book-session-reopened = { $name } 重開了第 { $n } 場，下一局仍算在這一場。
book-chart-axis = 局數

book-button-end = 結束本場
book-button-summary = 上一場總結
book-button-hands = 每局明細
book-button-reopen = 重新開啟

book-history-day = { $day }
book-history-hint = 點編號可以查看、更正或撤銷。時區：{ $zone }。
book-sessions = <b>場次</b> · 點一場看總結
book-sessions-line = <b>{ $n }.</b> { $day } · { $hands } 局
book-entry =
    <b>{ $tag } · { $what }</b>
    { $time }
book-entry-played = 這一局是在線上打的。
book-entry-author = 由 { $name } 登記。
book-entry-replaces = 它取代了 { $tag }。
book-entry-undone = ↩️ 已被 { $name } 撤銷，不再計入。
book-entry-replaced = 已由 { $tag } 取代。

book-button-session = 第 { $n } 場
book-button-correct = 更正
book-button-undo = 撤銷

book-undone = ↩️ <b>{ $name } 撤銷了 { $tag }</b>
book-undone-line = <s>{ $line }</s>
book-undone-short = { $tag } 已撤銷。
book-redone = ✅ <b>{ $name } 恢復了 { $old }，現在是 { $tag }</b>
book-undo-nothing = 帳本還是空的，沒有可撤銷的。
book-undo-no-arguments = 什麼也沒撤銷。這個指令不帶編號，只撤銷最後一條。更早的請到 /history 裡選。
book-undo-already = { $tag } 已經被 { $name } 撤銷過了，這次沒有再改動。
book-undo-before = 仍然有效的最後一條是：
book-undo-not-party = 只有 { $tag } 的當事人、登記人或管理員才能改它。你自己的紀錄在 /history 裡。
book-undo-not-gainer = { $tag } 是線上打的，只有這一局贏了分的人或管理員才能撤銷。
book-redo-late = 帳本後來又有變動，不能恢復了。請看 /history 。
book-redo-not-yours = 是 { $name } 撤銷的，請找本人恢復。
book-match-restored = { $unit ->
        [levels] 級數和莊家
       *[tai] 莊家
    }已回到這一局之前。
book-match-kept-earlier = 後面還打過別的局，所以{ $unit ->
        [levels] 級數和莊家
       *[tai] 莊家
    }保持不變。
book-match-kept-playing = 下一局已經開打，所以莊家和級數保持不變。

book-batch = <b>這 { $count } 條是一起記的。</b>全部撤銷，還是只撤銷最後一條？現在還沒撤銷。
book-batch-recounted = <b>這 { $count } 局是一起重算的。</b>全部撤回，還是只撤回最後一局？現在還沒撤回。
book-batch-undone-short = { $tags } 已撤銷。
book-batch-late = 帳本後來又有變動，不能一起撤銷了。請到 /history 裡逐條選。
book-recount-taken-back = ↩️ <b>{ $name } 撤回了重算。</b>這幾局已恢復原樣：
book-button-undo-all = { $count } 條全撤銷
book-button-undo-only = 只撤銷 { $tag }
book-button-redo-all = 全部恢復
book-button-redo = 恢復這一條
book-button-undo-too = 也撤銷 { $tag }

book-stats-name = <b>{ $rank }. { $name }</b> · 實力分 { $rating }
book-export-caption = 這是整本帳，每一筆一行，用試算表軟體就能開啟。

book-claim-which =
    <b>哪位客人是你？</b>
    登記人或管理員同意後，這位客人的牌局和帳目就歸到你名下。
book-claim-asked =
    { $name } 要認領客人 <b>{ $guest }</b> 的全部牌局和帳目。
    請 { $host } 或管理員確認：是同一個人嗎？確認後不能撤銷。
book-claim-agreed = ✅ 經 { $by } 同意，客人 <b>{ $guest }</b> 的紀錄已歸到 { $name } 名下。
book-claim-closed = 已同意認領 { $guest }。
book-claim-refused = { $by } 說不是，{ $guest } 仍是客人。
book-claim-no-guests = 這裡沒有可認領的客人。
book-claim-taken = 這位客人已被 { $name } 認領。
book-claim-not-host = 要由登記這位客人的 { $host } 或管理員來確認。
book-claim-together = { $name } 和 { $guest } 同桌過，不可能是同一個人。

book-button-claim = 有位客人就是我
book-button-agree = 是同一個人
book-button-disagree = 不是

book-stake =
    <b>每台金額</b>
    { $now }

    點一下每台算多少。已記的牌局仍按原來的算。機器人只記帳，不經手錢。
book-stake-none = 現在不算錢，欠帳按台數記。
book-stake-is = 現在每台 { $stake }。
book-stake-changed = { $name } 改了金額。{ $now }已記的牌局不受影響。
book-stake-question = 每台算多少？請回覆金額和幣別，比如 <code>0.5 元</code> 或 <code>2 歐元</code>。
book-stake-example = 0.5 元
book-zone =
    <b>時區</b>
    { $zone }，當地現在是 { $time }。

    點一個和你同時區的城市，帳本裡的時間都按它顯示。
book-zone-changed = { $name } 把時區改成了 { $zone }，當地現在是 { $time }。
book-zone-question = 請回覆時差，比如 <code>+8</code> 或 <code>-5</code>，也可以回覆大城市的英文名。
book-zone-example = +8
book-zone-unknown = 不認識時區「{ $word }」。可以直接寫時差。
book-settings-not-yours = 只有在座的玩家或管理員才能改。

book-zone-city-beijing = 北京
book-zone-city-taipei = 台北
book-zone-city-hong-kong = 香港
book-zone-city-singapore = 新加坡
book-zone-city-tokyo = 東京
book-zone-city-sydney = 雪梨
book-zone-city-london = 倫敦
book-zone-city-rome = 羅馬
book-zone-city-utc = 世界時
book-zone-city-new-york = 紐約
book-zone-city-chicago = 芝加哥
book-zone-city-los-angeles = 洛杉磯

book-button-stake = 每台金額
book-button-other-stake = 其他金額或幣別…
book-button-no-stake = 不算錢
book-button-other-zone = 其他…
