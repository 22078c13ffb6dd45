# The score book: settling up.

book-plan = <b>Settle up</b> in { $count ->
        [one] 1 transfer
       *[other] { $count } transfers
    }
book-plan-estimate = With more than { $most } people this plan is short, but maybe not the shortest.
book-plan-hint = Once the money has moved, tap that transfer. The receiver’s tap settles it; the payer’s asks the receiver.
book-plan-stale = The balances have changed since this plan was made. Ask for the new one before you pay.
book-step = { $n }. { $payer } → { $payee } <b>{ $amount }</b>
book-step-left = { $amount } left
book-step-waiting = ⏳ { $name } to confirm { $amount }

book-button-new-plan = New plan
book-button-part = Pay a part…
book-button-explain = Explain…
book-button-left = What is left
book-button-all = { $n }. All { $amount }
book-button-some = { $n }. A part…
book-button-other-payment = Another payment…
book-button-again = No, record a second one
book-button-received = Received
book-button-not-received = Not received

book-paid-menu = <b>{ $name }, which was paid?</b>
book-paid-none = { $name } has no transfer to make or to receive.
book-paid-hint = For any other payment, type <code>/paid { $example }</code>
book-paid-example = { $payer } to { $payee } 20
book-paid-question = Who paid whom, and how much? Reply like this: <code>{ $example }</code>
book-paid-how-much = How much did { $payer } pay { $payee }? Reply with the amount.
book-paid-which = <b>Which do you mean?</b> Nothing is recorded until you tap.
book-paid-recorded =
    💸 <b>{ $line }</b>
    Recorded as { $tag } by { $name }.
book-paid-claim =
    ⏳ Did <b>{ $payer }</b> pay <b>{ $payee } { $amount }</b>?
    { $asked }, it counts once you confirm it.
book-paid-claim-admin =
    ⏳ Did <b>{ $payer }</b> pay <b>{ $payee } { $amount }</b>?
    { $asked } has left this chat, so it counts once an admin confirms it.
book-paid-denied = { $by } says that { $amount } from { $payer } has not reached { $payee }. Nothing was recorded. When it has, use /paid.
book-paid-twin = This was recorded a moment ago. Is it the same payment? Then there is nothing more to do.
book-paid-already = That transfer is paid already.
book-paid-waiting = That is waiting for { $name } to confirm it.
book-paid-too-many = { $most } payments of theirs are waiting to be confirmed. Ask the receivers to send /paid first.
book-paid-not-party = Only { $payer } or { $payee } can record that payment.
book-paid-not-receiver = Only { $name } can say whether it arrived.

book-who = <b>Balances</b>
book-who-hint = Tap a name to see that balance hand by hand.
book-why = <b>{ $name }, hand by hand</b>
book-why-square = { $name } owes nothing and is owed nothing.
book-why-line = <b>{ $change }</b> · { $tag } { $what }
book-why-undoes = undoes { $tag }
book-why-hint = <i>Newest first. All the lines add up to the balance. What is won from or lost to a bot is not owed.</i>
book-why-nothing = No hand or payment has changed this balance yet.

book-not-in-group = That is about a group that you are not in, as far as I know. If you are, send /settle there first.
book-plan-gone = That plan is too old to use. Send /settle for today’s.
