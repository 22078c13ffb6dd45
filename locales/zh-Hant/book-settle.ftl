book-plan = <b>結帳</b> · 共 { $count } 筆轉帳
book-plan-estimate = 超過 { $most } 人，這個方案筆數很少，但不一定是最少的。
book-plan-hint = 錢到了就點那一筆。收款人點了就算結清；付款人點了還要等收款人確認。
book-plan-namesake = { $guest } 和 { $name } 是同一個人嗎？是的話，{ $name } 可以在 /guests 裡認領這筆帳。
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
book-paid-recorded =
    💸 <b>{ $line }</b>
    { $name } 已記為 { $tag }。
book-paid-denied = { $by } 說 { $payee } 還沒收到 { $payer } 的 { $amount }，所以沒有入帳。到帳後再傳 /paid 。
book-paid-already = 這一筆已經付清了。
book-paid-waiting = 這一筆正在等 { $name } 確認。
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

book-paid-claim = ⏳ <b>{ $payer }</b> 付給 <b>{ $payee } { $amount }</b> 了嗎？
book-paid-asked = 請 { $asked } 確認，確認後才入帳。
book-paid-asked-admin = { $asked } 已經退出群組，請管理員確認，確認後才入帳。
book-paid-witness = 這是 { $name } 看到後回報的。
book-paid-saw = { $name }，你看到 <b>{ $payer }</b> 付給 <b>{ $payee } { $amount }</b> 了嗎？看到了的話，我去請收款人確認。
book-paid-passed-on = ⏳ { $line }。等 { $name } 確認後入帳。
book-paid-withdrawn = { $by } 撤回了「{ $payer } 付給 { $payee } { $amount }」，沒有入帳。
book-paid-other = 之前回報的是 { $payer } 付給 { $payee } { $amount }。收款人實際記了 <b>{ $got }</b>（{ $tag }），原來那筆不再等確認。
book-paid-twin =
    剛剛記過這一筆：
    { $line }
    是同一筆嗎？是的話就不用再記了。
book-paid-excess = ⚠️ { $payer } 最多只需付給 { $payee } <b>{ $most }</b>，{ $amount } 多了，多出的部分會變成反過來欠。該記哪個？
book-paid-no-debt = ⚠️ 按這個幣別，{ $payer } 不用付錢給 { $payee }，記下 { $amount } 會變成反過來欠。確定嗎？
book-paid-just-confirmed = 你剛確認了其中一部分。剩下的也到了的話，過幾秒再按一次。
book-paid-too-many = 你回報的付款已有 { $most } 筆在等確認，請收款人先傳 /paid 處理。
book-paid-many = 這裡一次最多記 { $most } 筆付款。
book-paid-whom = 方案裡沒有對得上的轉帳，請寫明誰付給誰。
book-paid-how-much-then = 方案裡這兩人之間沒有未付的轉帳，請寫上金額。
book-paid-unsaid = 這句話沒說付了錢。
book-paid-promised = 「{ $word }」說的是還沒付的。請只寫已經付了的。
book-paid-negative = 這句話說的是沒付，而我只記已經付了的。
book-paid-currency = 這兩人之間沒有可以用 { $word } 抵的欠帳。
book-paid-as = 實付 { $amount }（{ $rate }）
book-paid-other-rate = { $payer } 付給 { $payee } { $amount }，按別的匯率折成 { $currency }…
book-paid-worth = { $amount } 抵多少欠帳？請回覆金額，例如 <code>{ $example }</code>，或是回覆匯率。
book-paid-hint-reply = 其他付款請這樣回覆這則訊息：<code>{ $example }</code>
book-which-note = 「{ $word }」我沒看懂，它是什麼？
book-which-currency = <b>是哪種貨幣？</b>
book-tai = 台
book-button-as-note = 是備註
book-button-anyway = 沒錯，就這樣記
book-button-only = 是 { $amount }
book-button-saw = 是的，我看到了
book-button-other-amount = 收到的不是這個數…

book-proposal-preview = <i>按了才會記帳。要改的話，回覆這則訊息重寫一次。</i>
book-proposal-waiting = ⏳ 這是 { $author } 提出的，{ $names } 同意後才入帳。
book-proposal-dropped =
    <s>{ $line }</s>
    { $name } 取消了，沒有入帳。
book-proposal-closed = 這一筆已經處理過、被取代或過期了。
book-proposal-not-yours = 這一筆在等 { $name }。
book-proposal-stale = 算出這一筆之後帳目變了，不能再照它記。請重新發起。
book-proposal-too-many = 你已有 { $most } 筆在等別人同意，請先取消一些。
book-proposal-tap = 這一筆請用按鈕回答。
book-would-replace = 這一筆會取代 { $tag }。
book-amend-question =
    更正 { $tag }：{ $line }
    請回覆正確的內容。
book-button-book-it = 記帳
book-button-accept = 同意
book-button-decline = 不同意

command-split = 分攤餐費等花費
command-owe = 補記一筆舊帳
book-expense = { $payer } 墊了 { $amount }，{ $count } 人分攤
book-split-example = 120 晚餐
book-split-question =
    你墊了什麼錢？請這樣回覆：
    <code>120 晚餐</code> 本場打牌的人平分
    <code>30 車資 和 { $other }</code> 你們兩人平分
    <code>90 酒 我 2 份 { $other } 1 份</code> 按份數
    <code>{ $other } 墊了 120 晚餐</code>
book-split-who = 這裡還沒人打過牌，請寫上由誰分攤，或是寫「大家」。
book-split-nobody = 除了墊錢的人，沒有別人分攤。
book-split-many = 最多 { $most } 人分攤。
book-split-stray = 「{ $word }」是第二個金額。份數請寫在名字後面，其他內容可以寫在「備註」後面。
book-split-lone = { $how ->
        [owes] 全由 { $name } 承擔
        [shares] { $name } 承擔一半
        [out] 不算 { $name }
       *[paid] 是 { $name } 墊的
    }
book-split-mixed = 有的名字後面寫了金額，有的沒寫。請每人都寫金額，或是都寫份數。
book-debt = { $payer } 欠 { $payee } { $amount }
book-owe-example = { $other } 欠我 50
book-owe-question = 誰欠誰多少？請這樣回覆：<code>我欠 { $other } 50</code> 或 <code>{ $other } 欠我 50 門票</code>。對方確認後才入帳。
book-owe-two-people = 欠帳要有兩個不同的人：誰欠，欠誰。

book-button-convert = 折成一種貨幣…
book-convert-question = 現在的欠帳有 { $currencies }。請回覆匯率，例如 <code>{ $example }</code>，有幾個就一行寫一個。我不會自己查匯率。
book-converted = 欠帳折成 { $currency }
book-convert-which = <b>折成哪種貨幣？</b>
book-convert-rounding = <i>各人的帳先無條件捨去，剩下的零頭補給捨得最多的人，總和仍是零。</i>
book-convert-nothing = 沒有可以折算的欠帳。
book-convert-unowed = 請給有欠帳的貨幣各寫一個匯率，都折成同一種貨幣。
book-convert-huge = 按這個匯率，金額大得離譜。
book-convert-not-yours = 只有在這些貨幣裡有帳的人或管理員才能折算。
book-rate-form = 沒看懂這個匯率。請寫兩種貨幣的金額，中間用 = 連起來。

book-button-level-stake = 升級每級算多少…
book-level-stake-none = 升級不算錢。
book-level-stake-is = 升級每級 { $stake }。
book-level-stake-question = 升級每級算多少？贏家每升一級，每個輸家付這麼多。請回覆金額，例如 <code>5 元</code>，或是回覆 <code>不算錢</code>。
book-button-late-stake = 本場打過的也照這個算
book-late-nothing = 按現在定的金額，這一場的帳沒有變化。
book-undo-restaked = { $tag } 後來在 { $stake } 裡補算過金額。請先撤銷 { $stake }，改完再補算一次。

book-groups = <b>你在各群組的轉帳</b>
book-groups-asked = ⏳ 有 { $count } 筆等你確認
book-groups-hint = 按群組名稱，可以記付款、看收款方式或傳提醒。
book-groups-first = 還沒有處理，請先選是哪個群組。

command-payinfo = 你的收款方式
book-details = <b>你的收款方式</b>
book-details-none =
    <b>你的收款方式</b>
    可以在這裡存帳號、連結或收款碼。在你選定的群組裡，欠你錢的人可以私下拿到。
book-details-question = 請傳來帳號、連結或收款碼圖片。新文字取代舊文字，新圖片取代舊圖片。
book-details-example = 帳號、連結或收款碼
book-details-picture = 🖼 已存一張圖片。
book-details-private = 現在誰也拿不到。按一下群組名稱，那個群組裡欠你錢的人就能拿到。
book-details-shared = 在打勾的群組裡，按方案要付錢給你的人可以私下拿到。
book-details-no-groups = 我還沒在任何群組裡見過你，所以現在誰也拿不到。請先在群組裡傳 /settle ，再回這裡傳 /payinfo 。
book-details-in-dm = 收款方式請私訊我設定，傳在群組裡的我不會儲存。
book-details-long = 超過 { $most } 個字，沒有儲存，請寫短一些。
book-how = 💳 { $payer } → <b>{ $payee } { $amount }</b>
book-how-none = { $name } 沒有在這個群組提供收款方式。誰都可以用 /payinfo 設定。
book-how-nobody = 你沒有要付的錢。想讓別人知道怎麼付給你，請私訊我傳 /payinfo 。
book-how-sent = 請看我給你的私訊。
book-button-how = 💳 怎麼付
book-button-have-paid = 我付了…
book-button-open-dm = 去私訊
book-button-add-details = 新增收款方式
book-button-change-details = 修改
book-button-delete-details = 刪除

command-remind = 客氣地提醒欠你錢的人
book-remind-menu = <b>{ $name }，要提醒誰？</b>
book-remind-nobody = 方案裡沒有還沒付錢給你的人。
book-remind-not-debtor = 按方案，對方沒有還要付給你的錢。
book-remind-left = 對方已經退出群組，我沒辦法提醒。
book-remind-soon = 24 小時內只能提醒同一個人一次，你已經提醒過了。
book-remind-sent = 已提醒 { $names }。
book-reminder = 🔔 { $debtor }，{ $name } 託我提醒一聲，方便的時候結一下：
book-weekly = 🔔 每週提醒：還有帳沒結清。傳 /remind 可以關掉。
book-weekly-on = 只要還有欠帳，我每週一 18:00 傳一次結帳方案。
book-weekly-off = 每週提醒沒有開。
book-weekly-changed = { $name } 改了提醒設定。{ $now }
book-button-remind = 🔔 提醒…
book-button-remind-all = 全部提醒
book-button-weekly-on = 開啟每週提醒
book-button-weekly-off = 關閉每週提醒
