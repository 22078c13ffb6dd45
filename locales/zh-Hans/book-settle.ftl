book-plan = <b>结账</b> · 共 { $count } 笔转账
book-plan-estimate = 超过 { $most } 人，这个方案笔数很少，但不一定是最少的。
book-plan-hint = 钱到了就点那一笔。收款人点了就算结清；付款人点了还要等收款人确认。
book-plan-namesake = { $guest } 和 { $name } 是同一个人吗？是的话，{ $name } 可以在 /guests 里认领这笔账。
book-plan-stale = 这个方案出来之后账目变了，付款前请先看新方案。
book-step = { $n }. { $payer } → { $payee } <b>{ $amount }</b>
book-step-left = 还差 { $amount }
book-step-waiting = ⏳ { $amount } 等 { $name } 确认

book-button-new-plan = 新方案
book-button-part = 先付一部分…
book-button-explain = 查明细…
book-button-left = 还剩哪些
book-button-all = { $n }. 全部 { $amount }
book-button-some = { $n }. 一部分…
book-button-other-payment = 其他付款…
book-button-again = 不是，再记一笔
book-button-received = 收到了
book-button-not-received = 没收到

book-paid-menu = <b>{ $name }，哪一笔付了？</b>
book-paid-none = { $name } 没有要付或要收的转账。
book-paid-hint = 其他付款可以直接发 <code>/paid { $example }</code>
book-paid-example = { $payer } 给 { $payee } 20
book-paid-question = 谁付给谁，付了多少？请这样回复：<code>{ $example }</code>
book-paid-how-much = 请回复金额：{ $payer } 付给 { $payee } 多少？
book-paid-recorded =
    💸 <b>{ $line }</b>
    { $name } 已记为 { $tag }。
book-paid-denied = { $by } 说 { $payee } 还没收到 { $payer } 的 { $amount }，所以没有入账。到账后再发 /paid 。
book-paid-already = 这一笔已经付清了。
book-paid-waiting = 这一笔正在等 { $name } 确认。
book-paid-not-receiver = 收没收到，要由 { $name } 来说。

book-who = <b>各人账目</b>
book-who-hint = 点名字，看这笔账是怎么一局一局来的。
book-why = <b>{ $name } 的明细</b>
book-why-square = { $name } 现在两不相欠。
book-why-line = <b>{ $change }</b> · { $tag } { $what }
book-why-undoes = 撤销 { $tag }
book-why-hint = 新的在前，全部加起来就是现在的账。和电脑之间的输赢不算欠账。
book-why-nothing = 还没有牌局或付款动过这笔账。

book-not-in-group = 这是别的群的账，我没见过你在那个群里。如果你在，请先在群里发 /settle 。
book-plan-gone = 这个方案太旧了，不能再用。请发 /settle 看现在的方案。

book-paid-claim = ⏳ <b>{ $payer }</b> 付给 <b>{ $payee } { $amount }</b> 了吗？
book-paid-asked = 请 { $asked } 确认，确认后才入账。
book-paid-asked-admin = { $asked } 已经退群，请管理员确认，确认后才入账。
book-paid-witness = 这是 { $name } 看到后报的。
book-paid-saw = { $name }，你看到 <b>{ $payer }</b> 付给 <b>{ $payee } { $amount }</b> 了吗？看到了的话，我去请收款人确认。
book-paid-passed-on = ⏳ { $line }。等 { $name } 确认后入账。
book-paid-withdrawn = { $by } 撤回了“{ $payer } 付给 { $payee } { $amount }”，没有入账。
book-paid-other = 之前报的是 { $payer } 付给 { $payee } { $amount }。收款人实际记了 <b>{ $got }</b>（{ $tag }），原来那条不再等确认。
book-paid-twin =
    刚刚记过这一笔：
    { $line }
    是同一笔吗？是的话就不用再记了。
book-paid-excess = ⚠️ { $payer } 最多只需付给 { $payee } <b>{ $most }</b>，{ $amount } 多了，多出的部分会变成反过来欠。该记哪个？
book-paid-no-debt = ⚠️ 按这个币种，{ $payer } 不用付钱给 { $payee }，记下 { $amount } 会变成反过来欠。确定吗？
book-paid-just-confirmed = 你刚确认了其中一部分。剩下的也到了的话，过几秒再点一次。
book-paid-too-many = 你报的付款已有 { $most } 笔在等确认，请收款人先发 /paid 处理。
book-paid-many = 这里一次最多记 { $most } 笔付款。
book-paid-whom = 方案里没有对得上的转账，请写明谁付给谁。
book-paid-how-much-then = 方案里这两人之间没有未付的转账，请写上金额。
book-paid-unsaid = 这句话没说付了钱。
book-paid-promised = “{ $word }”说的是还没付的。请只写已经付了的。
book-paid-negative = 这句话说的是没付，而我只记已经付了的。
book-paid-currency = 这两人之间没有可以用 { $word } 抵的欠账。
book-paid-as = 实付 { $amount }（{ $rate }）
book-paid-other-rate = { $payer } 付给 { $payee } { $amount }，按别的汇率折成 { $currency }…
book-paid-worth = { $amount } 抵多少欠账？请回复金额，比如 <code>{ $example }</code>，或者回复汇率。
book-paid-hint-reply = 其他付款请这样回复本条：<code>{ $example }</code>
book-which-note = “{ $word }”我没看懂，它是什么？
book-which-currency = <b>是哪种货币？</b>
book-tai = 台
book-button-as-note = 是备注
book-button-anyway = 没错，就这么记
book-button-only = 是 { $amount }
book-button-saw = 是的，我看到了
book-button-other-amount = 收到的不是这个数…

book-proposal-preview = <i>点了才会记账。要改的话，回复本条重写一遍。</i>
book-proposal-waiting = ⏳ 这是 { $author } 提出的，{ $names } 同意后才入账。
book-proposal-dropped =
    <s>{ $line }</s>
    { $name } 取消了，没有入账。
book-proposal-closed = 这一条已经处理过、被替换或过期了。
book-proposal-not-yours = 这一条在等 { $name }。
book-proposal-stale = 算出这一条之后账目变了，不能再照它记。请重新发起。
book-proposal-too-many = 你已有 { $most } 条在等别人同意，请先取消一些。
book-proposal-tap = 这一条请点按钮回答。
book-would-replace = 这一笔会替换 { $tag }。
book-amend-question =
    更正 { $tag }：{ $line }
    请回复正确的内容。
book-button-book-it = 记账
book-button-accept = 同意
book-button-decline = 不同意

command-split = 分摊饭钱等花费
command-owe = 补记一笔旧账
book-expense = { $payer } 垫了 { $amount }，{ $count } 人分摊
book-split-example = 120 晚饭
book-split-question =
    你垫了什么钱？请这样回复：
    <code>120 晚饭</code> 本场打牌的人平摊
    <code>30 打车 和 { $other }</code> 你们两人平摊
    <code>90 酒 我 2 份 { $other } 1 份</code> 按份数
    <code>{ $other } 垫了 120 晚饭</code>
book-split-who = 这里还没人打过牌，请写上由谁分摊，或者写“大家”。
book-split-nobody = 除了垫钱的人，没有别人分摊。
book-split-many = 最多 { $most } 人分摊。
book-split-stray = “{ $word }”是第二个金额。份数请写在名字后面，其他内容可以写在“备注”后面。
book-split-lone = { $how ->
        [owes] 全由 { $name } 承担
        [shares] { $name } 承担一半
        [out] 不算 { $name }
       *[paid] 是 { $name } 垫的
    }
book-split-mixed = 有的名字后面写了金额，有的没写。请每人都写金额，或者都写份数。
book-debt = { $payer } 欠 { $payee } { $amount }
book-owe-example = { $other } 欠我 50
book-owe-question = 谁欠谁多少？请这样回复：<code>我欠 { $other } 50</code> 或 <code>{ $other } 欠我 50 门票</code>。对方确认后才入账。
book-owe-two-people = 欠账要有两个不同的人：谁欠，欠谁。

book-button-convert = 折成一种货币…
book-convert-question = 现在的欠账有 { $currencies }。请回复汇率，比如 <code>{ $example }</code>，有几个就一行写一个。我不会自己查汇率。
book-converted = 欠账折成 { $currency }
book-convert-which = <b>折成哪种货币？</b>
book-convert-rounding = <i>各人的账先向下取整，余下的零头补给舍得最多的人，总和仍是零。</i>
book-convert-nothing = 没有可以折算的欠账。
book-convert-unowed = 请给有欠账的货币各写一个汇率，都折成同一种货币。
book-convert-huge = 按这个汇率，金额大得离谱。
book-convert-not-yours = 只有在这些货币里有账的人或管理员才能折算。
book-rate-form = 没看懂这个汇率。请写两种货币的金额，中间用 = 连起来。

book-button-level-stake = 升级每级算多少…
book-level-stake-none = 升级不算钱。
book-level-stake-is = 升级每级 { $stake }。
book-level-stake-question = 升级每级算多少？赢家每升一级，每个输家付这么多。请回复金额，比如 <code>5 元</code>，或者回复 <code>不算钱</code>。
book-button-late-stake = 本场打过的也照这个算
book-late-nothing = 按现在定的金额，这一场的账没有变化。
book-undo-restaked = { $tag } 后来在 { $stake } 里补算过金额。请先撤销 { $stake }，改完再补算一次。

book-groups = <b>你在各群的转账</b>
book-groups-asked = ⏳ 有 { $count } 条等你确认
book-groups-hint = 点群名，可以记付款、看收款方式或发提醒。
book-groups-first = 还没有处理，请先选是哪个群。

command-payinfo = 你的收款方式
book-details = <b>你的收款方式</b>
book-details-none =
    <b>你的收款方式</b>
    可以在这里存账号、链接或收款码。在你选定的群里，欠你钱的人可以私下拿到。
book-details-question = 请发来账号、链接或收款码图片。新文字替换旧文字，新图片替换旧图片。
book-details-example = 账号、链接或收款码
book-details-picture = 🖼 已存一张图片。
book-details-private = 现在谁也拿不到。点一下群名，那个群里欠你钱的人就能拿到。
book-details-shared = 在打勾的群里，按方案要付钱给你的人可以私下拿到。
book-details-no-groups = 我还没在任何群里见过你，所以现在谁也拿不到。请先在群里发 /settle ，再回这里发 /payinfo 。
book-details-in-dm = 收款方式请私聊我设置，发在群里的我不会保存。
book-details-long = 超过 { $most } 个字，没有保存，请写短一些。
book-how = 💳 { $payer } → <b>{ $payee } { $amount }</b>
book-how-none = { $name } 没有在这个群提供收款方式。谁都可以用 /payinfo 设置。
book-how-nobody = 你没有要付的钱。想让别人知道怎么付给你，请私聊我发 /payinfo 。
book-how-sent = 请看我给你的私聊。
book-button-how = 💳 怎么付
book-button-have-paid = 我付了…
book-button-open-dm = 去私聊
book-button-add-details = 添加收款方式
book-button-change-details = 修改
book-button-delete-details = 删除

command-remind = 客气地提醒欠你钱的人
book-remind-menu = <b>{ $name }，要提醒谁？</b>
book-remind-nobody = 方案里没有还没付钱给你的人。
book-remind-not-debtor = 按方案，对方没有还要付给你的钱。
book-remind-left = 对方已经退群，我没法提醒。
book-remind-soon = 24 小时内只能提醒同一个人一次，你已经提醒过了。
book-remind-sent = 已提醒 { $names }。
book-reminder = 🔔 { $debtor }，{ $name } 托我提醒一声，方便的时候结一下：
book-weekly = 🔔 每周提醒：还有账没结清。发 /remind 可以关掉。
book-weekly-on = 只要还有欠账，我每周一 18:00 发一次结账方案。
book-weekly-off = 每周提醒没有开。
book-weekly-changed = { $name } 改了提醒设置。{ $now }
book-button-remind = 🔔 提醒…
book-button-remind-all = 全部提醒
book-button-weekly-on = 开启每周提醒
book-button-weekly-off = 关闭每周提醒
