## The command menu.

command-join = Take a seat at the table
command-leave = Give up your seat
command-deal = Deal, with computers in the empty seats
command-table = Show the table again
command-end = End the table
command-hand = Show my hand again
open-menu = Play { $game }; you can add players, hands or rounds

## Opening a table.

open-no-seats = That game is for { $fewest } to { $most } players. Computers can fill free seats, and anyone extra can wait for one.
open-no-length = A table can be opened for 1 to { $hands } hands, or 1 to { $rounds } rounds.
open-not-understood = I do not understand "{ $typed }". The rules are { $choices }. You can add the players and one length, as in /{ $game } 4 players 8 hands, or 2 rounds.
open-words-seats = players player people seats p
open-words-hands = hands hand deals deal games game
open-words-rounds = rounds round
open-which = Do you mean { $count } players, hands or rounds?
open-seats = { $count } players
open-hands = { $count } hands
open-rounds = { $count } rounds
command-notify = Tell me in my DM when a table opens
notify-on = { $name }, I will tell you in your DM when a table opens here.
notify-off = I will not tell you of tables in that group.
notify-stop = 🔕 Stop notices for { $chat }
notify-list = I tell you when a table opens in these groups.
notify-none = Send /notify in a group, and I will tell you here when a table opens there.
notify-start-first = I may not write to you first. Open a private chat with me and press Start, then send /notify here again.
notify-opened = { $name } has opened a table of { $game } in { $chat }.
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
table-no-partners = With { $count } seats there are no fixed partners: the dealer calls friends.
table-own-seat-alone = New player in seat { $number }
table-match-of-others = The unfinished match of { $names } goes on only if one of them joins. Otherwise Deal starts a new match, and theirs is kept.
table-match-other-rules = The unfinished match of { $names } does not fit these rules or seats. Deal starts a new match, and theirs is kept.
table-match-set-aside = This is a new match. The unfinished match of { $names } is kept.
table-next-go-on = “Go on with it” deals its next hand, with computers in the free seats. “New match” starts afresh.
table-seated-stand-in = You stand in for { $name }. Your hand will come by DM.
table-moved = { $name }, { $by } has taken your seat, and you have moved to another. Your partner may have changed.
table-match-offer = There is an unfinished match to go on with.
table-match-missing = { table-match-offer } Anyone may stand in for a missing player.
table-next-join = Tap Join in the group to sit down. Deal starts the hand, with computers in the free seats.
table-next-choose = Others can still Join. You can play as you are, or deal with computers in the free seats.
table-next-grow = Start when you like. More can still Join, and the table grows for them.
table-as-we-are = Play as { $count }, with no bots
table-deal-with-computers = Deal with bots
table-players-changed = The players have changed since that button was sent. Please look at the table again.
table-progress-hands = Hand { $number } of { $count }
table-progress-rounds = Round { $number } of { $count }
table-wait = Wait for a seat
table-queue =
    ⏳ Waiting for a seat: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
table-queued = You are number { $place } in the queue, and I will tell you when you have a seat. /leave takes you out of it.
table-already-waiting = You are number { $place } in the queue already.
table-queue-full = The table is full, and so is its queue of { $most }.
table-left-queue = You are no longer waiting for a seat.
table-seat-given = { $name }, a seat is free, and it is yours. Play goes on in your DM.
table-seat-given-in-app = { $name }, a seat is free, and it is yours.
table-benched = { $name } gives up the seat for now, and waits in the queue.
table-next-deal = Start when you like. Each hand is played in your DM with me.
table-next-ready = The next hand starts when all are ready, or on Deal.
table-next-ready-or-join = { table-next-ready } Anyone may take a free seat or a computer’s.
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
table-start-first = { $name }, I may not write to you first. Tap the button and press Start to join.

## During a hand.

table-my-hand = Go to my hand
table-resume = ▶️ Play on
table-seal = 🔒 <code>{ $seal }</code>
table-dealt = 🔒 Dealt. This deck’s code is <code>{ $seal }</code>, for “Check the deck” after the hand.
table-paused-by = ⏸ <b>{ $name } has paused the table.</b> Any player can play on.
table-back = You have your seat back, and stay at the table.
table-free = Free { $name }’s seat
table-free-proposed = { $name } wants to free the seat of { $absent }, who has missed a turn. It needs { $others } to agree, or an admin.
table-free-noted = Noted. The seat is freed once the other players agree.
table-freed = The seat of { $name } is free now.
table-freed-in-hand = Autopilot finishes this hand for { $name }, and then that seat is free.
table-not-freeable = Only the seat of someone who has missed a turn, and is not back, can be freed.
table-free-by-others = Only an admin, or all the other players together, can free a seat.
table-seat-was-freed = Your seat has been freed. You can join again when this hand is over.
table-paused = ⏸ <b>Paused.</b> Any player can play on.
table-deserted = ⏸ <b>Paused</b> until someone comes back.
table-autopilots = 💤 On autopilot: { $names }
table-leaving = Autopilot plays your seat until this hand is scored, and then you leave.
table-out-of-touch = { $name }, I cannot send you your hand, so autopilot plays for you. Tap the button and press Start to take over.
table-stood-down = { $name } is away, so someone else has that seat now. Join again when you are back.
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
table-finished-hands =
    { $count ->
        [1] <b>The hand is played, and the table has ended.</b>
       *[other] <b>All { $count } hands are played.</b>
    }
table-finished-rounds =
    { $count ->
        [1] <b>The round is played, and the table has ended.</b>
       *[other] <b>All { $count } rounds are played.</b>
    }
table-first-place = 🏆 First place: { $names }
table-rematch = 🔁 Play again
table-totals = <b>Totals:</b> { $scores }
table-hand-void = The unfinished hand counts for nothing.
table-closed-again = /{ $game } opens a new one.
table-closed-scores = /settle says who pays whom.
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
panel-autopilot-removed = <b>Your seat has been freed, so autopilot finishes this hand for you.</b>
panel-benched = You are waiting in the queue, and I will tell you when you have a seat again.
panel-nudge = 👋 Nudge
panel-nudged = 👋 { $name } is waiting for your move.
panel-reminder = ⏰ It is still your turn.
tap-nudged = Whoever’s turn it is gets one nudge for that turn, outside their quiet hours.
panel-pause = ⏸ Pause
panel-ask-hint = 💡 Hint
panel-hint = 💡 { $hint }
panel-question = ❓ <b>{ $question }</b>
panel-confirm = { $move }?
panel-not-sure = No, go back
panel-next = To stop: /leave
panel-ready = Ready for the next hand
panel-rematch = Ready for a new match
panel-is-ready = ✅ Ready
panel-waiting = Waiting for { $names }. /deal starts without waiting.
panel-left = You have left the table. To sit again, tap Join in the group.
panel-ended = The table has ended.

## After a hand.

finished-replay = ⏪ Replay
finished-deck = 🔒 Check the deck
finished-sent = Sent to your DM.
finished-step = <b>Replay</b> · step { $step } of { $steps }
finished-unknown = Only a finished hand from your own group can be opened.
finished-spoilt = A rule has been corrected since this hand, so it cannot be replayed. Its score stands.
finished-proof =
    🔒 The table showed <code>{ $seal }</code> from the start of this hand. Below are its salt and its deck, in the order it was shuffled. Their SHA-256 begins with that code, so nothing was changed after the shuffle. Tap to copy them into any SHA-256 tool.

    <code>{ $text }</code>
table-board-slow = 📱 Everyone is playing in the app, so this is redrawn only every two minutes.

## Guests who are invited by a link.

invite-made = { $by } has invited { $name } to this table as a guest, by a link, and speaks for them in the score book.
invite-ended = { $by } has withdrawn the invitation of { $name }.
invite-members-only = Only a member of a group can invite a guest, and only to that group’s table.
invite-too-many = A table takes { $most } invitations at most. Withdraw one first.
invite-name-taken = “{ $name }” is already a member or another person’s guest in this group. Choose another name.
invite-unknown = That invitation has been withdrawn or replaced, or its link is incomplete. Ask for a new link.
invite-not-yours = Only whoever invited a guest, or an admin, can withdraw the invitation.
invite-other-browser = This link works only in the browser that opened it first. Use that one, or ask for a new link.
table-open-app = 📱 Open table
table-open-app-here = Tap the button to open the table.
table-menu-button = Tables
