book-plan = <b>結帳</b> · 共 { $count } 筆轉帳
book-plan-estimate = 超過 { $most } 人，這個方案筆數很少，但不一定是最少的。
book-plan-hint = 錢到了就點那一筆。收款人點了就算結清；付款人點了還要等收款人確認。
book-plan-stale = 這個方案出來之後帳目變了，付款前請先看新方案。
book-step = { $n }. { $payer } → { $payee } <b>{ $amount }</b>
book-step-left = 還差 { $amount }
book-step-waiting = ⏳ { $amount } 等 { $name } 確認

book-button-new-plan = 新方案
book-button-part = 先付一部分…
book-button-explain = 查明細…
book-button-left = 還剩哪些
book-button-all = { $n }. 全部 { $amount }
book-button-some = { $n }. 一部分…
book-button-other-payment = 其他付款…
book-button-again = 不是，再記一筆
book-button-received = 收到了
book-button-not-received = 沒收到

book-paid-menu = <b>{ $name }，哪一筆付了？</b>
book-paid-none = { $name } 沒有要付或要收的轉帳。
book-paid-hint = 其他付款可以直接傳 <code>/paid { $example }</code>
book-paid-example = { $payer } 給 { $payee } 20
book-paid-question = 誰付給誰，付了多少？請這樣回覆：<code>{ $example }</code>
book-paid-how-much = 請回覆金額：{ $payer } 付給 { $payee } 多少？
book-paid-which = <b>你說的是哪一筆？</b>點了才會記帳。
book-paid-recorded =
    💸 <b>{ $line }</b>
    { $name } 已記為 { $tag }。
book-paid-claim =
    ⏳ <b>{ $payer }</b> 付給 <b>{ $payee } { $amount }</b> 了嗎？
    請 { $asked } 確認，確認後才入帳。
book-paid-claim-admin =
    ⏳ <b>{ $payer }</b> 付給 <b>{ $payee } { $amount }</b> 了嗎？
    { $asked } 已經退出群組，請管理員確認，確認後才入帳。
book-paid-denied = { $by } 說 { $payee } 還沒收到 { $payer } 的 { $amount }，所以沒有入帳。到帳後再傳 /paid 。
book-paid-twin = 剛剛記過下面這一筆。是同一筆嗎？是的話就不用再記了。
book-paid-already = 這一筆已經付清了。
book-paid-waiting = 這一筆正在等 { $name } 確認。
book-paid-too-many = 這位付款人已有 { $most } 筆在等確認，請收款人先傳 /paid 處理。
book-paid-not-party = 這一筆只有 { $payer } 或 { $payee } 才能登記。
book-paid-not-receiver = 收沒收到，要由 { $name } 來說。

book-who = <b>各人帳目</b>
book-who-hint = 點名字，看這筆帳是怎麼一局一局來的。
book-why = <b>{ $name } 的明細</b>
book-why-square = { $name } 現在兩不相欠。
book-why-line = <b>{ $change }</b> · { $tag } { $what }
book-why-undoes = 撤銷 { $tag }
book-why-hint = 新的在前，全部加起來就是現在的帳。和電腦之間的輸贏不算欠帳。
book-why-nothing = 還沒有牌局或付款動過這筆帳。

book-not-in-group = 這是別的群組的帳，我沒見過你在那個群組裡。如果你在，請先在群組裡傳 /settle 。
book-plan-gone = 這個方案太舊了，不能再用。請傳 /settle 看現在的方案。
