# The score book: everybody's net, fines, and several results in one message.

book-button-nets = Everybody’s net…
book-button-change-nets = Change the nets…
book-button-as-guests = { $count ->
        [one] Add { $names } as a guest
       *[other] Add { $names } as guests
    }
book-button-game = Game…
book-button-new-game = Another game…
book-button-unit = In { $unit }…
book-button-won = ＋ Won
book-button-lost = − Lost
book-button-rest = The rest: { $net }
book-button-left-out = Did not play

book-nets-tap = Tap each player, and say what they won or lost.
book-nets-sum = These sum to { $excess }. They must sum to 0.
book-nets-keypad = { $name }: <b>{ $digits }</b>
    Tap the number, and then Won or Lost.
book-nets-number-first = Tap the number first.
book-nets-points = points
book-nets-which-game = Which game was it?
book-nets-which-unit = Are the nets points at the stake, or money?
book-nets-game-question = Reply with the name of the game.
book-nets-game-example = poker
book-nets-who-is-missing = { $nets }
    <b>These sum to { $excess }, not to 0.</b> Who { $way ->
        [lost] lost
       *[won] won
    } the rest? You can also reply with the line mended.
book-nets-new-people = I do not know { $names }. A guest is known only by name, and you would confirm their payments.
book-nets-not-zero = The nets must sum to 0.
book-nets-all-zero = Nobody has won or lost anything, so there is nothing to record.
book-nets-people = Nets are for 2 to { $most } people, each with a number.
book-nets-no-others = I cannot tell who the others are, or what each one’s net is. Name each of them.
book-nets-no-name = It is not clear whose “{ $word }” is. Write each net after its name.
book-nets-two-signs = “{ $word }” says both won and lost.
book-nets-one-currency = One line can have only one currency.
book-nets-whole-points = Points are whole numbers, and some of these nets are not.
book-nets-bad-game = “{ $word }” cannot be a game’s name: use up to { $most } letters, and no colon.
book-nets-levels = That game is counted in levels. Record its deals at a table, or give the nets in a currency.

book-each = each
book-fine-who = Name the one person who is fined, and write “to” before anyone who gets it.
book-fine-no-table = { $name } sits at no table, so name who gets the fine after “to”.
book-fine-how-much = <b>How much does { $name } pay each of the others?</b> Tap one, or reply with the amount.
book-fine-uneven = That cannot be shared equally among { $count }. Say how much each gets.

book-sheet-line = Line { $n }: { $line }
book-sheet-day = 📅 { $day }
book-sheet-totals = <b>In all</b>
book-sheet-long = One message can hold up to { $most } results.
book-sheet-too-wide = That is more than one preview can show. Nothing was recorded. Send it in two parts.
book-sheet-closed = That was recorded, cancelled or replaced already.
book-sheet-changed = This has just changed. Check it, then tap Record again.
book-which-dealer = That hand is from an earlier day. <b>Who dealt it?</b>
book-correct-one-hand = { $tag } is a hand, so it can be corrected only to one hand of the same day. For anything else, undo it.
book-correct-one-line = A correction of { $tag } is one result.
book-typed-no-result = There is no result in that. For example: { $example }
book-typed-not-seated = { $name } is not seated at this table. Seat them under Players, or give everybody’s net.
book-typed-no-such-day = There is no such day as “{ $word }”.
book-typed-future-day = { $day } has not come yet.
book-sheet-rotation = The players at this table change after each hand, so record its hands one at a time. Nothing was recorded.
book-record-no-table = No real table for this has all its players. Send /record by itself to seat them, or give everybody’s net.
book-sheet-one = One result in all
book-sheet-several = { $count } separate results
book-sheet-as-nets = It is a net
book-fine-amounts = { $each } each, { $total } in all
book-button-nets-short = Nets…
