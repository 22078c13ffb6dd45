# The score book: scores, sessions, history, mistakes, statistics and settings.

command-scores = Scores, levels and what is owed
command-settle = Who pays whom, in the fewest transfers
command-paid = Record a payment
command-record = Record a hand, or everybody’s net in any game
command-session = End the session, with a summary
command-export = The score book as a spreadsheet

## Everywhere

book-and = { " & " }
book-comma = { ", " }
book-someone = Bo
book-amount-tai = { $amount }{ "\u00A0" }tai
book-more = … and { $count } more
book-back = ‹ Back
book-done = Done
book-cancel = Cancel
book-previous = ‹ Previous
book-next = Next ›
book-newer = ‹ Newer
book-older = Older ›
book-changed = That has changed since the button was drawn. Look again, then tap.
book-answered = That has been answered already.
book-empty = The score book is empty. Play a hand here, or send /record to keep score at a real table.

book-button-record = Record a hand
book-button-scores = Scores
book-button-settle = Settle up
book-button-history = History
book-button-sessions = Sessions
book-button-export = Export
book-button-table = Table { $table }

## An entry in words

book-drawn = Drawn hand
book-won = { $unit ->
        [levels] { $score ->
            [0] { $names } won
           *[other] { $names } won, up { $score }
        }
       *[tai] { $names } won { $score } tai
    }
book-paid = { $payer } paid { $payee } { $amount }
book-net = { $name } <b>{ $net }</b>
book-struck = <s>{ $line }</s> (undone)

## Scores and sessions

book-session-open =
    <b>Session { $number }</b> · { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    } so far
    Since { $opened }
book-session-ended =
    <b>Session { $number } is over</b> · { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
    { $opened } to { $last }
book-rank = { $rank }. { $name } { $net } · won { $wins } of { $hands }
book-biggest = Biggest: { $line } ({ $tag })
book-levels-chat = <b>{ $game }</b>, the match in this chat
book-levels-real = <b>{ $game }</b>, the match at table { $table }
book-owed-session = <b>From this session</b>
book-owed-earlier = <b>Still owed from earlier sessions</b>
book-owed-all = <b>Still to settle</b>
book-is-owed = { $name } is owed { $amount }
book-owes = { $name } owes { $amount }
book-square = ✅ Nobody owes anything.
book-session-over = That session is over already.
book-session-stays = That session cannot be reopened now. The next hand begins a new one.
book-session-reopened = { $name } reopened session { $n }. The next hand is part of it.
book-chart-axis = hands

book-button-end = End the session
book-button-summary = Summary
book-button-hands = Its hands
book-button-reopen = Reopen

## History

book-history-day = <i>{ $day }</i>
book-history-hint = Tap a number to see, correct or undo it. Time zone: { $zone }.
book-sessions = <b>Sessions</b> · tap one for its summary
book-sessions-line = <b>{ $n }.</b> { $day } · { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
book-entry =
    <b>{ $tag } · { $what }</b>
    { $time }
book-entry-played = Played in this chat.
book-entry-author = Recorded by { $name }.
book-entry-replaces = It takes the place of { $tag }.
book-entry-undone = ↩️ Undone by { $name }: it no longer counts.
book-entry-replaced = { $tag } took its place.

book-button-session = Session { $n }
book-button-correct = Correct it
book-button-undo = Undo

## Mistakes

book-undone = ↩️ <b>{ $name } undid { $tag }</b>
book-undone-line = <s>{ $line }</s>
book-undone-short = { $tag } was undone.
book-redone = ✅ <b>{ $name } put { $old } back, as { $tag }</b>
book-undo-nothing = There is nothing to undo: the score book is empty.
book-undo-no-arguments = Nothing was undone. That command takes no number, and undoes the last entry. For an earlier one, pick it in /history.
book-undo-already = { $tag } was already undone by { $name }. Nothing more was changed.
book-undo-before = The last entry that still counts:
book-undo-not-party = Only someone in { $tag }, whoever recorded it, or an admin can change it. Your own are in /history.
book-undo-not-gainer = { $tag } was played in the chat, so only a player who gained by it, or an admin, can undo it.
book-redo-late = The book has moved on since, so this cannot be put back. See /history.
book-redo-not-yours = Ask { $name }, who undid it, to put it back.
book-match-restored = { $unit ->
        [levels] The levels and the dealer are as they were
       *[tai] The dealer is the same as
    } before that hand.
book-match-kept-earlier = Later hands followed it, so { $unit ->
        [levels] the levels and the dealer stay as they are
       *[tai] the dealer stays the same
    }.
book-match-kept-playing = The next deal is being played, so its dealer and levels stay as they are.

book-batch = <b>These { $count } were recorded together.</b> Undo them all, or only the last? Nothing is undone yet.
book-batch-recounted = <b>These { $count } were counted again together.</b> Take that back for all, or only for the last? Nothing is undone yet.
book-batch-undone-short = { $tags } were undone.
book-batch-late = The book has moved on since, so these cannot be undone together. Pick each in /history.
book-recount-taken-back = ↩️ <b>{ $name } took back the recount.</b> These are as before:
book-button-undo-all = Undo all { $count }
book-button-undo-only = Only { $tag }
book-button-redo-all = Put them back
book-button-redo = Put it back
book-button-undo-too = Undo { $tag } too

## Statistics and export

book-stats-name = <b>{ $rank }. { $name }</b> · rating { $rating }
book-export-caption = The whole score book, a row for each line of it. Open it in Excel or any spreadsheet.

## Guests

book-claim-which =
    <b>Which guest is you?</b>
    Their hands and balance become yours, once whoever recorded them or an admin agrees.
book-claim-asked =
    { $name } claims the record of the guest <b>{ $guest }</b>: all their hands and their balance.
    { $host } or an admin: are they the same person? This cannot be undone.
book-claim-agreed = ✅ The record of the guest <b>{ $guest }</b> now belongs to { $name }. { $by } agreed.
book-claim-closed = The claim to { $guest } was agreed.
book-claim-refused = { $by } said no, so { $guest } stays a guest.
book-claim-no-guests = This chat has no guests to claim.
book-claim-taken = { $name } has claimed that guest already.
book-claim-not-host = That is for { $host }, who recorded the guest, or for an admin.
book-claim-together = { $name } and { $guest } have sat at one table, so they cannot be the same person.

book-button-claim = I am one of the guests
book-button-agree = Yes, the same
book-button-disagree = No

## Settings

book-stake =
    <b>Stake</b>
    { $now }

    Tap what one tai is worth. Hands already recorded keep their stake. The bot never moves money.
book-stake-none = There is no stake: debts are in tai.
book-stake-is = One tai is { $stake }.
book-stake-changed = { $name } changed the stake. { $now } Hands already recorded keep theirs.
book-stake-question = What is one tai worth? Reply with an amount and a currency, such as <code>0.50 €</code> or <code>$2</code>.
book-stake-example = 0.50 €
book-zone =
    <b>Time zone</b>
    { $zone }, where it is { $time } now.

    Tap a city that shares your time. The score book shows its times in it.
book-zone-changed = { $name } set the time zone to { $zone }, where it is { $time } now.
book-zone-question = Reply with a large city, such as <code>Madrid</code>, or an offset, such as <code>UTC+8</code>.
book-zone-example = Madrid
book-zone-unknown = “{ $word }” is not a time zone that I know. Try your capital, or an offset such as UTC+8.
book-settings-not-yours = Only a seated player or an admin can change that.

book-zone-city-beijing = Beijing
book-zone-city-taipei = Taipei
book-zone-city-hong-kong = Hong Kong
book-zone-city-singapore = Singapore
book-zone-city-tokyo = Tokyo
book-zone-city-sydney = Sydney
book-zone-city-london = London
book-zone-city-rome = Rome
book-zone-city-utc = UTC
book-zone-city-new-york = New York
book-zone-city-chicago = Chicago
book-zone-city-los-angeles = Los Angeles

book-button-stake = Stake
book-button-other-stake = Other amount or currency…
book-button-no-stake = No stake
book-button-other-zone = Another…
