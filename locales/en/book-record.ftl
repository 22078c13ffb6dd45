# The score book: real tables.

book-tables = <b>Real tables</b> · tap yours, or open another
book-tables-none =
    <b>Keep score at a real table</b>
    Which game are you playing?
book-tables-too-many = { $most } tables are open already. Close one first, under its Players button.
book-table = <b>Table { $table } · { $game }</b>
book-table-closed = This table is closed. Its hands stay in the score book.
book-table-last = Last: { $line }
book-table-typed = Or type <code>/record { $example }</code>
book-table-adjusted = Changed by { $name }.
book-count-no-table = To record this count, first seat a mahjong table. Then tap the count’s button again.

book-seat-empty = (free)
book-seat-guest = { $name } (guest)
book-seated = { $name } is seated.
book-seating-full = To change a player, tap ✕ on whoever is leaving, or reply with a swap such as “Ed for Di”.
book-seating-example = /record mahjong Ann, Bo, Cy, Grandma
book-guests-question = Who is the guest? Reply with their name, or several with commas between. You will confirm their payments.
book-guests-example = Grandma, Uncle Li
book-guests-too-many = This chat has { $most } guests, which is the most that it can have.

book-button-new-table = ＋ { $game }
book-button-tables = All tables
book-button-seats = Players
book-button-adjust = { $unit ->
        [levels] Dealer, levels
       *[tai] Dealer
    }
book-button-type = Type it…
book-button-mend = Fix { $tag }
book-button-me = I’m in
book-button-guests = Add a guest…
book-button-close = Close table
book-button-change = Change…
book-button-save = ✓ Record
book-button-another-hand = It is a new hand: record it

## Entering a hand

book-dealer-is = Dealer: { $name }
book-check = Check it, then tap Record.
book-preview = <b>Not recorded yet</b>
book-type-number = Another number…
book-number-question = Reply with the number.
book-correcting = <b>Correcting { $tag }</b>
book-recorded = ✅ { $tag }, recorded by { $name }
book-recorded-short = Recorded as { $tag }.
book-corrected = ✅ { $name } corrected { $old }. It is now { $tag }.
book-hand-incomplete = Tap the hand’s number first.
book-hand-changed = { $name } has just changed this hand. Check it, then tap Record again.
book-hand-already = { $name } has recorded that hand already, as { $tag }.
book-hand-recent = ⚠️ { $name } has just recorded { $line }. Is this another hand?
book-hand-twin = ⚠️ <b>{ $name } has just recorded the same, as { $tag }.</b> If this is that hand, tap Cancel.

## Mahjong

book-mahjong-seat = { $wind ->
       *[0] East: <b>{ $name }</b> { $total } · dealer
        [1] South: <b>{ $name }</b> { $total }
        [2] West: <b>{ $name }</b> { $total }
        [3] North: <b>{ $name }</b> { $total }
    }
book-mahjong-who-won = Who won the next hand?
book-mahjong-who-won-tai = Who won with { $tai } tai?
book-mahjong-who-and-dealer = Tap who won, or who dealt this hand.
book-mahjong-drawn = Drawn hand
book-mahjong-change = Winner…
book-mahjong-winner-row = 🏆 { $name }’s tai ↓
book-mahjong-base-row = { $name }’s base ↓
book-mahjong-pick-all = Tap { $name }’s tai before doubling, and each base that is not 0. Then tap Record.
book-mahjong-pick-tai = Tap { $name }’s tai, before doubling.
book-mahjong-pick-base = Tap { $name }’s base.
book-mahjong-set-dealer = Tap who deals the next hand.
book-mahjong-won = 🏆 <b>{ $name }</b> won { $how ->
       *[plain] { $tai } tai
        [doubled] { $tai } tai, doubled to { $total }
        [capped] { $tai } tai, capped at { $total }
    }
book-mahjong-was-drawn = <b>Drawn hand.</b> { $dealer } dealt, and nothing is paid.
book-mahjong-note-dealer = dealer
book-mahjong-note-base = base { $base }
book-mahjong-example = { $winner } 14, { $first } 3, { $second } 5
book-line-mahjong = Reply with the winner and their tai before doubling, then each base that is not 0: <code>{ $example }</code>. For a drawn hand, reply <code>draw</code>.
book-mahjong-winner-first = It is not clear who won. Begin with the winner’s name.
book-mahjong-no-number = There is no number after { $name }.
book-mahjong-drawn-alone = A drawn hand has no winner and no numbers.

## Shengji

book-shengji-who-dealt = { $count ->
        [one] When the deal is over, tap its dealer.
       *[other] When the deal is over, tap who took the kitty.
    }
book-shengji-dealer-row = Dealer: { $name } · change
book-shengji-pick = How many points did the attackers, { $attackers }, take? Count the kitty and any penalties.
book-shengji-level-row = { $side } ↓
book-shengji-example = { $dealer } dealt 65
book-line-shengji = Reply with the dealer and the attackers’ points: <code>{ $example }</code>
book-shengji-name-dealer = It is not clear who dealt. Name the dealer, then the attackers’ points.

## What cannot be read

book-typed-refused =
    { $cause } Nothing was recorded.
    For example: { $example }
book-typed-long = That is too long: { $most } characters at most.
book-typed-unknown = “{ $word }” is not a player or a word that I know here.
book-typed-unseen = I have not seen { $word } in this chat. They can tap “I’m in”.
book-typed-twice = { $name } is named twice.
book-typed-no-name = There is no name in that.
book-typed-bad-name = “{ $word }” cannot be a name: use up to { $most } characters, and not just digits.
book-typed-two-people = A payment is between two different people.
book-typed-one-number = There must be exactly one number.
book-typed-number = “{ $word }” cannot be read as a number.
book-typed-range = { $word } is not possible: it must be a whole number from { $low } to { $high }.
book-typed-step = { $word } is not possible: points come in steps of { $step }.
book-typed-decimals = { $word } has more than two decimals. Write a thousand as 1000.
book-typed-whole-tai = { $word } is not a whole number, and this debt is in tai.
book-typed-negative = The amount must be above zero, and { $word } is not.
book-typed-huge = { $word } is far too large.
book-typed-label = “{ $word }” cannot be a currency: use a sign or one short word, of up to { $most } letters.

## Which did you mean?

book-which = <b>Which did you mean?</b> Nothing is recorded yet.
book-which-alike = I do not know “{ $word }”. <b>Who is meant?</b>
book-which-namesake = More than one person is called “{ $word }”. <b>Who is meant?</b>
book-which-closed = That question is closed. Send your line again.
book-which-cancelled = Cancelled. Nothing was recorded.
book-which-not-yours = This question is for { $name }, who typed the line.
book-reply-unknown = I cannot read that as a result, and nothing was recorded. Use /record for a result, /paid for a payment, or /help for the rest.
book-reply-which-group = I cannot take a reply to this message here. Use its buttons, or write in the group.

## More of a typed hand

book-the-others = the others
book-typed-two-dealers = More than one dealer is named.
book-mahjong-many-numbers = There is more than one number after { $name }. Name each base, or give them all.
book-mahjong-not-doubled = { $least ->
        [0] Your rules double no hand, so write the tai as they were counted.
       *[other] Your rules double a hand from { $least } tai, so none is doubled to { $number }. Write the tai before doubling.
    }
book-shengji-set = Tap who deals next, and the levels.
book-shengji-friends-row = Friends · change
book-shengji-who-joined = { $most ->
        [one] Who joined { $dealer }?
       *[other] Who joined { $dealer }? Tap up to { $most } friends.
    }
book-shengji-alone = Nobody
book-shengji-last-jack = A J took the last trick
book-shengji-example-friend = { $dealer } dealt with { $friend } 65
book-shengji-dealt = { $how ->
       *[plain] { $dealer } dealt
        [friends] { $dealer } dealt, with { $friends }
        [alone] { $dealer } dealt, and played alone
    }
book-shengji-deal = { $dealt }; the attackers took { $points }.
book-shengji-no-points = { $dealt }; the points were not noted.
book-shengji-gain = { $dealer } dealt; { $side } up { $gain }.
book-shengji-won = 🏆 <b>{ $side }</b> { $how ->
       *[move] { $count ->
            [one] goes
           *[other] go
        } up from { $old } to { $new }
        [stay] { $count ->
            [one] wins, and stays
           *[other] win, and stay
        } at { $old }
    }
book-shengji-lost = { $side } { $how ->
        [move] { $count ->
            [one] goes
           *[other] go
        } back from { $old } to { $new }.
       *[stay] { $count ->
            [one] stays
           *[other] stay
        } at { $old }.
    }
book-shengji-match = 🏆 <b>{ $side }</b> { $count ->
        [one] wins
       *[other] win
    } the match! A new one begins.
book-shengji-which-side = It is not clear who was on which side. Name the dealer and any friends, then the attackers’ points.
book-shengji-many-friends = At this table no more than { $most } can join the dealer.
book-shengji-other-level = { $name } is at level { $level }, not { $word }. If the table is wrong, first tap “Dealer, levels”.
book-shengji-no-such-gain = By your rules that deal cannot take them up { $gain }. Write the dealer and the attackers’ points.
book-shengji-not-that-result = { $points } points do not give the result that is named.
book-shengji-other-winner = With those points the other side wins. Give the attackers’ points, and say who dealt.
book-shengji-no-jack = A J in the last trick counts only under that house rule, when the attackers win at level J.

## A count from a private chat

book-count-which-table = At which table were the { $tai } tai won?
book-count-brought = { $name } has counted a hand of { $tai } tai.
book-count-other-rules = ⚠️ It was counted in a private chat, whose rules differ from this group’s.
book-count-sent = The { $tai } tai are at the group’s table now. Tap the winner there.
