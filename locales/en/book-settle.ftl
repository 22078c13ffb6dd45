# The score book: settling up.

book-plan = <b>Settle up</b> in { $count ->
        [one] 1 transfer
       *[other] { $count } transfers
    }
book-plan-estimate = With more than { $most } people this plan is short, but maybe not the shortest.
book-plan-hint = Once the money has moved, tap that transfer. The receiver’s tap settles it; the payer’s asks the receiver.
book-plan-namesake = Is { $guest } the same person as { $name }? Then { $name } can take that balance over, under /guests.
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
book-paid-recorded =
    💸 <b>{ $line }</b>
    Recorded as { $tag } by { $name }.
book-paid-denied = { $by } says that { $amount } from { $payer } has not reached { $payee }. Nothing was recorded. When it has, use /paid.
book-paid-already = That transfer is paid already.
book-paid-waiting = That is waiting for { $name } to confirm it.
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

## Reporting a payment

book-paid-claim = ⏳ Did <b>{ $payer }</b> pay <b>{ $payee } { $amount }</b>?
book-paid-asked = { $asked }, it counts once you confirm it.
book-paid-asked-admin = { $asked } has left this chat, so it counts once an admin confirms it.
book-paid-witness = { $name } saw it paid.
book-paid-saw = { $name }, did you see <b>{ $payer }</b> pay <b>{ $payee } { $amount }</b>? If so, the receiver is asked to confirm it.
book-paid-passed-on = ⏳ { $line }. It counts once { $name } confirms it.
book-paid-withdrawn = { $by } withdrew the report that { $payer } paid { $payee } { $amount }. Nothing was recorded.
book-paid-other = { $payer } was said to have paid { $payee } { $amount }. The receiver recorded <b>{ $got }</b> instead, as { $tag }, so that report is closed.
book-paid-twin =
    This was recorded a moment ago:
    { $line }
    Is it the same payment? Then there is nothing more to do.
book-paid-excess = ⚠️ { $amount } is more than the <b>{ $most }</b> that { $payer } can pay off to { $payee }. The rest would be owed back. Which is right?
book-paid-no-debt = ⚠️ { $payer } has nothing to pay { $payee } in that currency, so { $amount } would be owed back. Is it right?
book-paid-just-confirmed = You have just confirmed a part of that. If the rest has come too, tap again in a moment.
book-paid-too-many = { $most } payments that you reported are waiting to be confirmed. Ask the receivers to send /paid first.
book-paid-many = That is too many payments for one line: the most here is { $most }.
book-paid-whom = The plan has no transfer that this could be, so name who paid whom.
book-paid-how-much-then = The plan has nothing left between those two, so give the amount.
book-paid-unsaid = That does not say that anything was paid.
book-paid-promised = “{ $word }” speaks of what is still to be paid. Give only what has been paid.
book-paid-negative = That says that it was not paid, and I record only what was.
book-paid-currency = Nothing is owed between those two that { $word } could pay off.
book-paid-as = handed over as { $amount } ({ $rate })
book-paid-other-rate = { $payer } paid { $payee } { $amount }, at another rate to { $currency }…
book-paid-worth = How much of the debt does { $amount } pay off? Reply with that, such as <code>{ $example }</code>, or with the rate.
book-paid-hint-reply = For any other payment, reply like this: <code>{ $example }</code>
book-which-note = I don’t know “{ $word }”. What is it?
book-which-currency = <b>In which currency?</b>
book-tai = tai
book-button-as-note = A note
book-button-anyway = Record it anyway
book-button-only = It was { $amount }
book-button-saw = Yes, I saw it
book-button-other-amount = Another amount came…

## Entries that wait for agreement

book-proposal-preview = <i>Nothing is recorded until you tap. To change it, reply with the line again.</i>
book-proposal-waiting = ⏳ { $author } asks for this. It counts once agreed by { $names }.
book-proposal-dropped =
    <s>{ $line }</s>
    Dropped by { $name }. Nothing was recorded.
book-proposal-closed = That has been answered or replaced already, or has lapsed.
book-proposal-not-yours = That is waiting for { $name }.
book-proposal-stale = The book has changed since this was worked out, so it cannot be recorded. Ask for it again.
book-proposal-too-many = { $most } of your entries are waiting for agreement. Drop some first.
book-proposal-tap = Answer that with its buttons.
book-would-replace = It would take the place of { $tag }.
book-amend-question =
    Correcting { $tag }: { $line }
    Reply with the line as it should be.
book-button-book-it = Record
book-button-accept = Agree
book-button-decline = No

## Shared costs and debts

command-split = Share a cost, such as dinner
command-owe = Enter a debt from elsewhere
book-expense = { $payer } paid { $amount }, shared by { $count }
book-split-example = 120 dinner
book-split-question =
    What did you pay for? Reply like one of these:
    <code>120 dinner</code> among the session’s players
    <code>30 taxi with { $other }</code> between you two
    <code>90 wine, me 2, { $other } 1</code> by shares
    <code>{ $other } paid 120 dinner</code>
book-split-who = Nobody has played here yet, so name those who share it, or write “everyone”.
book-split-nobody = Nobody but the payer would bear any of it.
book-split-many = A cost can be shared by { $most } people at most.
book-split-stray = “{ $word }” is a second amount. A number of shares follows a name, and anything else can follow the word “note”.
book-split-lone = { $how ->
        [owes] { $name } bears it all
        [shares] { $name } bears half
        [out] { $name } is left out
       *[paid] { $name } paid it
    }
book-split-mixed = Some names have an amount and some have none. Give each one an amount, or a number of shares.
book-debt = { $payer } owes { $payee } { $amount }
book-owe-example = { $other } owes me 50
book-owe-question = Who owes whom, and how much? Reply like <code>I owe { $other } 50</code> or <code>{ $other } owes me 50 for tickets</code>. The other person confirms it.
book-owe-two-people = A debt needs two different people: who owes, and who is owed.

## Currencies

book-button-convert = All in one currency…
book-convert-question = What is owed is in { $currencies }. Reply with a rate, such as <code>{ $example }</code>, or with one on each line. I fetch no rates.
book-converted = Balances converted into { $currency }
book-convert-which = <b>Into which currency?</b>
book-convert-rounding = <i>Each balance is rounded down. Any cents left go to those cut the most, so the sum stays zero.</i>
book-convert-nothing = Nothing is owed that could be converted.
book-convert-unowed = Give one rate for each currency in which something is owed, all to the same other currency.
book-convert-huge = At that rate the amounts would be far too large.
book-convert-not-yours = Only someone with a balance in those currencies, or an admin, can convert them.
book-rate-form = I can’t read that as a rate, which is two amounts in different currencies with = between them.

## Stakes on levels, and late ones

book-button-level-stake = Shengji levels…
book-level-stake-none = Shengji levels are not for money.
book-level-stake-is = One Shengji level is { $stake }.
book-level-stake-question = What is one Shengji level worth? Each loser pays it for every level that the winners gain. Reply with an amount such as <code>2 €</code>, or with <code>none</code>.
book-button-late-stake = Apply it to the session so far
book-late-nothing = The stakes in force would change nothing in that session.
book-undo-restaked = A stake was applied to { $tag } afterwards, in { $stake }. Undo { $stake } first, and apply the stake again when you are done.

## In a DM

book-groups = <b>Your transfers</b>
book-groups-asked = ⏳ Waiting for your answer: { $count }
book-groups-hint = Tap a group to record a payment, see how to pay, or send a reminder.
book-groups-first = Nothing was done yet: pick the group first.

## Payment details

command-payinfo = Your account, link or QR code for being paid
book-details = <b>How to pay you</b>
book-details-none =
    <b>How to pay you</b>
    Keep an account number, a link or a QR picture here. Those who owe you can then get it in private, in the groups that you choose.
book-details-question = Send your account number or link, or a picture of your QR code. New text replaces your text, and a new picture your picture.
book-details-example = IBAN, link or picture
book-details-picture = 🖼 A picture is kept.
book-details-private = Nobody can get this yet. Tap each group in which those who owe you may have it.
book-details-shared = In the ticked groups, whoever the plan has pay you can get this in private.
book-details-no-groups = Nobody can get this yet, as I have not seen you in a group. Send /settle in yours, and then /payinfo here.
book-details-in-dm = Payment details are kept in a private chat with me. I keep none that are sent here.
book-details-long = That is over { $most } characters, so it was not kept. Send a shorter text.
book-how = 💳 { $payer } → <b>{ $payee } { $amount }</b>
book-how-none = { $name } has shared no payment details in this group. Anyone can, with /payinfo.
book-how-nobody = You have nobody to pay. To tell others how to pay you, send me /payinfo in private.
book-how-sent = See your private chat with me.
book-button-how = 💳 How to pay
book-button-have-paid = I have paid…
book-button-open-dm = Open the private chat
book-button-add-details = Add details
book-button-change-details = Change
book-button-delete-details = Delete

## Reminders

command-remind = Politely remind those who owe you
book-remind-menu = <b>{ $name }, whom shall I remind?</b>
book-remind-nobody = The plan has nobody paying you who has not yet said that they paid.
book-remind-not-debtor = The plan has nothing more for them to pay you.
book-remind-left = I cannot remind someone who has left this chat.
book-remind-soon = You can remind someone once in 24 hours, and you have.
book-remind-sent = I have reminded { $names }.
book-reminder = 🔔 { $debtor }, a friendly reminder from { $name }, for whenever it suits you:
book-weekly = 🔔 The weekly reminder: a little is still to settle. /remind turns this off.
book-weekly-on = While anything is owed, I post the plan on Mondays at 18:00.
book-weekly-off = The weekly reminder is off.
book-weekly-changed = { $name } changed the reminders. { $now }
book-button-remind = 🔔 Remind…
book-button-remind-all = Remind them all
book-button-weekly-on = Turn on a weekly reminder
book-button-weekly-off = Turn off the weekly reminder
