book-plan = <b>结账</b> · 共 { $count } 笔转账
book-plan-estimate = 超过 { $most } 人，这个方案笔数很少，但不一定是最少的。
book-plan-hint = 钱到了就点那一笔。收款人点了就算结清；付款人点了还要等收款人确认。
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
book-paid-which = <b>你说的是哪一笔？</b>点了才会记账。
book-paid-recorded =
    💸 <b>{ $line }</b>
    { $name } 已记为 { $tag }。
book-paid-claim =
    ⏳ <b>{ $payer }</b> 付给 <b>{ $payee } { $amount }</b> 了吗？
    请 { $asked } 确认，确认后才入账。
book-paid-claim-admin =
    ⏳ <b>{ $payer }</b> 付给 <b>{ $payee } { $amount }</b> 了吗？
    { $asked } 已经退群，请管理员确认，确认后才入账。
book-paid-denied = { $by } 说 { $payee } 还没收到 { $payer } 的 { $amount }，所以没有入账。到账后再发 /paid 。
book-paid-twin = 刚刚记过下面这一笔。是同一笔吗？是的话就不用再记了。
book-paid-already = 这一笔已经付清了。
book-paid-waiting = 这一笔正在等 { $name } 确认。
book-paid-too-many = 这位付款人已有 { $most } 笔在等确认，请收款人先发 /paid 处理。
book-paid-not-party = 这一笔只有 { $payer } 或 { $payee } 才能登记。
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
