## The command menu.

command-join = Take a seat at the table
command-leave = Give up your seat
command-deal = Deal, with computers in the empty seats
command-table = Show the table again
command-end = End the table
command-hand = Show my hand again
open-menu = Play { $game }

## Opening a table.

open-no-preset = There are no rules called "{ $typed }". Try { $choices }
open-no-seats = That game is for { $counts } players.
table-place-taken = A table is open here already.
open-taken = A table of { $game } is open here already. Join it, or /end it first.
open-practising = You are in the middle of a hand of { $game }. Play on, or give it up.
open-instead = Give it up and deal { $game }

## Before a hand, and between hands.

table-title = <b>{ $game }</b> · { $rules }
table-rules =
    { $preset }{ $changes ->
        [0] { "" }
       *[other] { " " }with house rules
    }
table-comma = { ", " }
table-and = { " + " }
table-or = { " or " }
table-side = Side { $number }: { $names }
table-seat-empty = (free)
table-seat-ready = { $name } ✅
table-seat-away = { $name } (autopilot)
table-seat-blocked = { $name } (must open my DM first)
table-seat-kept = ({ $owner }’s seat)
table-seat-stand-in = { $name } (for { $owner })
table-stand-in = Stand in for { $name }
table-own-seat = New player on side { $number }
table-match-of-others = The unfinished match of { $names } goes on only if one of them joins. Otherwise Deal starts a new match, and theirs is kept.
table-match-other-rules = The unfinished match of { $names } does not fit these rules or seats. Deal starts a new match, and theirs is kept.
table-match-set-aside = This is a new match. The unfinished match of { $names } is kept.
table-next-go-on = “Go on with it” deals its next hand, with computers in the free seats. “New match” starts afresh.
table-seated-stand-in = You stand in for { $name }. Your hand will come by DM.
table-moved = { $name }, { $by } has taken your seat, and you have moved to another. Your partner may have changed.
table-match-offer = There is an unfinished match to go on with. Anyone may stand in for a missing player.
table-next-join = Tap Join in the group to sit down. Deal starts the hand, with computers in the free seats.
table-next-deal = Start when you like. Each hand is played in your DM with me.
table-next-ready = The next hand starts when all are ready, or on Deal. Anyone may take a computer's seat.
table-join = Join
table-leave = Leave
table-deal = Deal
table-go-on = Go on with it
table-new-match = New match
table-ready = Ready
table-partner = 🤝 With { $name }
table-draw-partners = 🎲 Draw partners
table-open-dm = Open my DM
table-seated = You are seated. Your hand will come by DM.
table-left = You have left the table.
table-partners-drawn = Partners are drawn.
table-start-first = { $name }, I may not write to you first. Tap the button and press Start, and you are seated.

## During a hand.

table-my-hand = Go to my hand
table-resume = ▶️ Play on
table-seal = 🔒 <code>{ $seal }</code>
table-dealt = 🔒 Dealt. This deck’s code is <code>{ $seal }</code>, for “Check the deck” after the hand.
table-paused-by = ⏸ <b>{ $name } has paused the table.</b> Any player can play on.
table-back = You have your seat back, and stay at the table.
table-paused = ⏸ <b>Paused.</b> Any player can play on.
table-deserted = ⏸ <b>Paused</b> until someone comes back.
table-autopilots = 💤 On autopilot: { $names }
table-leaving = Autopilot plays your seat until this hand is scored, and then you leave.
table-out-of-touch = { $name }, I cannot send you your hand, so autopilot plays for you. Tap the button and press Start to take over.
table-stood-down = { $name } is away, so a computer has that seat now. Join takes it back between hands.
table-redealt = A rule has been corrected since this hand began, and a move in it no longer stands. It counts for nothing, and is dealt again.
table-scored = The hand is over and scored. /history shows the result.

## Ending a table.

table-end-wanted = 🛑 For ending the table: { $names }. Send /end to agree.
table-end-proposed = { $name } wants to end the table. It needs { $others } to agree, or an admin, and this hand then counts for nothing.
table-end-agree = End it
table-end-decline = Play on
table-end-noted = Noted. The table ends once the other players agree.
table-end-declined = The hand goes on.
table-end-outsider = Only its players or an admin can end this table. Anyone can if nothing happens at it for another { $minutes } min.
table-closed = <b>The table has ended.</b>
table-closed-by = <b>{ $name } ended the table.</b>
table-closed-empty = <b>Everyone has left, so the table has ended.</b>
table-totals = <b>Totals:</b> { $scores }
table-hand-void = The unfinished hand counts for nothing.
table-closed-again = /{ $game } opens a new one.
table-closed-scores = /settle says who pays whom, and /{ $game } opens a new table.
table-closed-match = The match is kept. /{ $game } goes on with it.

## Refusals.

table-none = There is no table here. Open one with { $commands }
table-no-seat = You are not at any table. Join one in your group, or open one with { $commands }
table-practice = practice
table-which-end = Tap the table that you want to end.
table-which-deal = At which table shall I deal?
table-which-leave = Which table do you want to leave?
table-hand-in-dm = Open a private chat with me and press Start to see your hand.
table-hand-sent = I have sent your hand to your DM.
table-leave-voids = If you leave your practice table now, its hand counts for nothing.
table-seat-taken = Someone has that seat.
table-you-are-leaving = You have left this hand to autopilot. Send /join in the group to take your seat back first.
tap-double = That looked like a double tap, so I left it out. Look at the buttons, and tap again.
table-ended = That table has ended.
table-stale = That button is from an earlier hand.
table-not-seated = You are not seated at this table.
table-already-seated = You are seated already.
table-already-dealt = A hand is being played already.
table-full = The table is full.
table-join-later = A hand is being played. You can take a computer's seat when it is over.
table-not-in-group = Only members of the table's group can sit at it.
table-own-partner = Pick someone else as your partner.
table-sides-settled = Partners stay as they are until the match is over.
tap-old-hand = That hand is over.
tap-late = Too late: that is already decided.
tap-paused = The table is paused. Tap Play on first.
tap-autopilot = Autopilot has your seat. Tap "I'm back" first.
tap-no-hints = Hints are off in this group.

## The panel.

panel-where = 👥 { $chat }
panel-time = ⏱ You have { $time }.
panel-missed = Time ran out, so I moved for you. Once more, and autopilot takes over.
panel-autopilot-away = <b>Autopilot is playing for you.</b>
panel-autopilot-leaving = <b>Autopilot finishes this hand for you, and then you leave.</b>
panel-autopilot-gone = <b>You have left the group, so autopilot finishes this hand for you.</b>
panel-back = I'm back
panel-pause = ⏸ Pause
panel-ask-hint = 💡 Hint
panel-hint = 💡 { $hint }
panel-question = ❓ <b>{ $question }</b>
panel-confirm = { $move }?
panel-not-sure = No, go back
panel-next = Tap the green button to play again, or send /leave
panel-ready = Ready for the next hand
panel-rematch = Ready for a new match
panel-is-ready = ✅ Ready
panel-waiting = Waiting for { $names }. /deal starts without waiting.
panel-left = You have left the table. To sit again, tap Join in the group.
panel-ended = The table has ended.

## After a hand.

review-replay = ⏪ Replay
review-deck = 🔒 Check the deck
review-sent = Sent to your DM.
review-step = <b>Replay</b> · step { $step } of { $steps }
review-unknown = Only a finished hand from your own group can be opened.
review-spoilt = A rule has been corrected since this hand, so it cannot be replayed. Its score stands.
review-proof =
    🔒 The table showed <code>{ $seal }</code> from the start of this hand. Below are its salt and its deck, in the order it was shuffled. Their SHA-256 begins with that code, so nothing was changed after the shuffle. Tap to copy them into any SHA-256 tool.

    <code>{ $text }</code>
