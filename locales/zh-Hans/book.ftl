command-scores = 比分、级数和欠账
command-settle = 结账：谁付给谁，转账最少
command-paid = 登记一笔付款
command-record = 记一局牌，或任何游戏的各家输赢
command-session = 结束本场并看总结
command-export = 把账本导出成表格

book-and = 、
book-comma = 、
book-someone = 阿宝
book-amount-tai = { $amount }{ "\u00A0" }台
book-more = ……还有 { $count } 条
book-back = ‹ 返回
book-done = 好了
book-cancel = 取消
book-previous = ‹ 上一页
book-next = 下一页 ›
book-newer = ‹ 较新
book-older = 较早 ›
book-changed = 情况刚有变化，请看一眼再点。
book-answered = 这件事已经处理过了。
book-empty = 账本还是空的。可以在这里打一局，或者发 /record 给线下牌桌记分。

book-button-record = 记一局
book-button-scores = 比分
book-button-settle = 结账
book-button-history = 记录
book-button-sessions = 场次
book-button-export = 导出
book-button-table = { $table } 号桌

book-drawn = 黄牌
book-won = { $unit ->
        [levels] { $score ->
            [0] { $names } 赢
           *[other] { $names } 赢，升 { $score } 级
        }
       *[tai] { $names } 胡 { $score } 台
    }
book-paid = { $payer } 付给 { $payee } { $amount }
book-net = { $name } <b>{ $net }</b>
book-struck = <s>{ $line }</s>（已撤销）

book-session-open =
    <b>第 { $number } 场</b> · 已打 { $hands } 局
    { $opened } 开始
book-session-ended =
    <b>第 { $number } 场已结束</b> · 共 { $hands } 局
    { $opened } 至 { $last }
book-rank = { $rank }. { $name } { $net } · { $hands } 局赢 { $wins } 局
book-biggest = 最大一局：{ $line }（{ $tag }）
book-levels-chat = <b>{ $game }</b>（线上的比赛）
book-levels-real = <b>{ $game }</b>（{ $table } 号桌的比赛）
book-owed-session = <b>本场输赢</b>
book-owed-earlier = <b>以前没结的账</b>
book-owed-all = <b>还没结的账</b>
book-is-owed = { $name } 应收 { $amount }
book-owes = { $name } 应付 { $amount }
book-square = ✅ 账都清了，谁也不欠谁。
book-session-over = 这一场已经结束了。
book-session-stays = 这一场不能再继续了，下一局会另开一场。
book-session-reopened = { $name } 重开了第 { $n } 场，下一局仍算在这一场。
book-chart-axis = 局数

book-button-end = 结束本场
book-button-summary = 上一场总结
book-button-hands = 每局明细
book-button-reopen = 重新打开

book-history-day = { $day }
book-history-hint = 点编号可以查看、更正或撤销。时区：{ $zone }。
book-sessions = <b>场次</b> · 点一场看总结
book-sessions-line = <b>{ $n }.</b> { $day } · { $hands } 局
book-entry =
    <b>{ $tag } · { $what }</b>
    { $time }
book-entry-played = 这一局是在线上打的。
book-entry-author = 由 { $name } 登记。
book-entry-replaces = 它取代了 { $tag }。
book-entry-undone = ↩️ 已被 { $name } 撤销，不再计入。
book-entry-replaced = 已由 { $tag } 取代。

book-button-session = 第 { $n } 场
book-button-correct = 更正
book-button-undo = 撤销

book-undone = ↩️ <b>{ $name } 撤销了 { $tag }</b>
book-undone-line = <s>{ $line }</s>
book-undone-short = { $tag } 已撤销。
book-redone = ✅ <b>{ $name } 恢复了 { $old }，现在是 { $tag }</b>
book-undo-nothing = 账本还是空的，没有可撤销的。
book-undo-no-arguments = 什么也没撤销。这个命令不带编号，只撤销最后一条。更早的请到 /history 里选。
book-undo-already = { $tag } 已经被 { $name } 撤销过了，这次没有再改动。
book-undo-before = 仍然有效的最后一条是：
book-undo-not-party = 只有 { $tag } 的当事人、登记人或管理员才能改它。你自己的记录在 /history 里。
book-undo-not-gainer = { $tag } 是线上打的，只有这一局赢了分的人或管理员才能撤销。
book-redo-late = 账本后来又有变动，不能恢复了。请看 /history 。
book-redo-not-yours = 是 { $name } 撤销的，请找本人恢复。
book-match-restored = { $unit ->
        [levels] 级数和庄家
       *[tai] 庄家
    }已回到这一局之前。
book-match-kept-earlier = 后面还打过别的局，所以{ $unit ->
        [levels] 级数和庄家
       *[tai] 庄家
    }保持不变。
book-match-kept-playing = 下一局已经开打，所以庄家和级数保持不变。

book-batch = <b>这 { $count } 条是一起记的。</b>全部撤销，还是只撤销最后一条？现在还没撤销。
book-batch-recounted = <b>这 { $count } 局是一起重算的。</b>全部撤回，还是只撤回最后一局？现在还没撤回。
book-batch-undone-short = { $tags } 已撤销。
book-batch-late = 账本后来又有变动，不能一起撤销了。请到 /history 里逐条选。
book-recount-taken-back = ↩️ <b>{ $name } 撤回了重算。</b>这几局已恢复原样：
book-button-undo-all = { $count } 条全撤销
book-button-undo-only = 只撤销 { $tag }
book-button-redo-all = 全部恢复
book-button-redo = 恢复这一条
book-button-undo-too = 也撤销 { $tag }

book-stats-name = <b>{ $rank }. { $name }</b> · 实力分 { $rating }
book-export-caption = 这是整本账，每一笔一行，用表格软件就能打开。

book-claim-which =
    <b>哪位客人是你？</b>
    登记人或管理员同意后，这位客人的牌局和账目就归到你名下。
book-claim-asked =
    { $name } 要认领客人 <b>{ $guest }</b> 的全部牌局和账目。
    请 { $host } 或管理员确认：是同一个人吗？确认后不能撤销。
book-claim-agreed = ✅ 经 { $by } 同意，客人 <b>{ $guest }</b> 的记录已归到 { $name } 名下。
book-claim-closed = 已同意认领 { $guest }。
book-claim-refused = { $by } 说不是，{ $guest } 仍是客人。
book-claim-no-guests = 这里没有可认领的客人。
book-claim-taken = 这位客人已被 { $name } 认领。
book-claim-not-host = 要由登记这位客人的 { $host } 或管理员来确认。
book-claim-together = { $name } 和 { $guest } 同桌过，不可能是同一个人。

book-button-claim = 有位客人就是我
book-button-agree = 是同一个人
book-button-disagree = 不是

book-stake =
    <b>每台金额</b>
    { $now }

    点一下每台算多少。已记的牌局仍按原来的算。机器人只记账，不经手钱。
book-stake-none = 现在不算钱，欠账按台数记。
book-stake-is = 现在每台 { $stake }。
book-stake-changed = { $name } 改了金额。{ $now }已记的牌局不受影响。
book-stake-question = 每台算多少？请回复金额和币种，比如 <code>0.5 元</code> 或 <code>2 欧元</code>。
book-stake-example = 0.5 元
book-zone =
    <b>时区</b>
    { $zone }，当地现在是 { $time }。

    点一个和你同时区的城市，账本里的时间都按它显示。
book-zone-changed = { $name } 把时区改成了 { $zone }，当地现在是 { $time }。
book-zone-question = 请回复时差，比如 <code>+8</code> 或 <code>-5</code>，也可以回复大城市的英文名。
book-zone-example = +8
book-zone-unknown = 不认识时区“{ $word }”。可以直接写时差。
book-settings-not-yours = 只有在座的玩家或管理员才能改。

book-zone-city-beijing = 北京
book-zone-city-taipei = 台北
book-zone-city-hong-kong = 香港
book-zone-city-singapore = 新加坡
book-zone-city-tokyo = 东京
book-zone-city-sydney = 悉尼
book-zone-city-london = 伦敦
book-zone-city-rome = 罗马
book-zone-city-utc = 世界时
book-zone-city-new-york = 纽约
book-zone-city-chicago = 芝加哥
book-zone-city-los-angeles = 洛杉矶

book-button-stake = 每台金额
book-button-other-stake = 其他金额或币种…
book-button-no-stake = 不算钱
book-button-other-zone = 其他…
