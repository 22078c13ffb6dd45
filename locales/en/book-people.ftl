# The score book: the seats of a real table, guests and nicknames.

command-nickname = Give someone a nickname
command-guests = List, claim or merge guests

## Seats and the bench

book-seat-new-guest = { $name } (new guest)
book-seating-order = Tap the players in the order of play{ $partners ->
        [fixed] . The odd seats are one side, and the even seats the other.
        [called] . The dealer will call friends.
       *[other] , the first dealer first.
    } Not listed? Tap “I’m in”, or add them as a guest.
book-seating-bench = Tap whoever is waiting to play.
book-seating-names = A reply here takes names, or a swap. Send a hand with /record.
book-table-not-full = This table still has a free seat, so it takes names and no hand yet.
book-benched = { $name } is on the bench.
book-bench = Bench: { $names }{ $rotation ->
        [loser] { " · " }the loser sits out
        [winner] { " · " }the winner sits out
        [dealer] { " · " }the dealer sits out
       *[none] { "" }
    }
book-bench-full = A bench holds { $most } people at most, so nothing was changed. Open another table for the rest.
book-rotation = { $rotation ->
        [loser] Loser sits out
        [winner] Winner sits out
        [dealer] Dealer sits out
       *[none] No rotation
    }
book-rotation-hint = After each hand, the first on the bench can take the seat of whoever lost most, of the winner, or of a dealer who lost the deal. Tap ⇄ to swap now.
book-swapped = ⇄ { $coming } is in for { $leaving }.
book-swap-not-seated = { $name } has no seat at this table, so nothing was changed.
book-swap-nobody-seated = Neither of them has a seat at table { $table }, so nothing was changed.
book-swap-first = { $name } is on the bench, so nothing was recorded. Tap whose seat they took, then send the hand again.
book-swap-two = A swap takes two different people.
book-size = { $seats } players{ $partners ->
        [called] , friends
       *[other] { "" }
    }
book-size-hint = How many play each hand? Anyone else goes to the bench.{ $unit ->
        [levels] { " " }A change starts a new match. Only personal levels are carried into it.
       *[tai] { "" }
    }
book-seats-impossible = This game takes { $least } to { $most } players, not { $seats }. More can wait on the bench.
book-seats-no-friends = Friends are called only in Shengji.
book-seating-who = Who is “{ $word }”?
book-guests-confirm = { $count ->
        [one] I know nobody here called <b>{ $names }</b>. Add them as a guest?
       *[other] I know nobody here by these names: <b>{ $names }</b>. Add them as guests?
    } You will confirm their payments.
book-reseat-question =
    <b>Re-seat table { $table }, or open another?</b> · { $game }
    Now: { $old }
    New: { $new }
book-button-reseat = Re-seat table { $table }
book-button-another-table = Open another table
book-button-add-guests = { $count ->
        [one] Add the guest
       *[other] Add { $count } guests
    }
book-button-new-guest = New guest: { $name }
book-button-bench = ＋ Bench
book-button-rotation = Rotation and swaps
book-button-next-in = { $name } next
book-button-as-we-are = Play with { $count }
book-button-idle-tables = Earlier tables

## After a correction

book-match-followed = { $unit ->
        [levels] The levels now follow
       *[tai] The dealer now follows
    } from the hands that stand.
book-recount-offer = ⚠️ <b>{ $count ->
        [one] A later hand no longer follows
       *[other] { $count } later hands no longer follow
    }</b>
book-recount-dealer = { $tag }: counted with { $dealt } as dealer, but it was { $due }’s turn.
book-recount-levels = { $tag }: counted from other levels.
book-recount-ask = Count again from the hands that stand? The numbers that were entered stay the same.
book-recount-nothing = Every later hand follows already, so there is nothing to count again.
book-recount-done = The later hands were counted again.
book-recount-kept = { $name } left the later hands as they were counted.
book-recounted = ✅ { $name } had { $count ->
        [one] 1 hand
       *[other] { $count } hands
    } counted again.
book-recount-line = { $old } → { $line }
book-button-recount = Count again
book-button-keep-count = Leave as it is

## Guests

book-guests = <b>Guests</b>
book-guests-line = { $name } · added by { $host }
book-guests-none = This chat has no guests. To add one, seat them by name with /record.
book-guests-no-arguments = Send /guests by itself for the list. To add a guest, seat them by name with /record.
book-arrival = { $name }, the score book has a guest with your name: <b>{ $guests }</b>. Is that you? Then their hands and balance can become yours.
book-arrival-not-you = { $name } answers this first. Whoever added the guest is asked next.
book-arrival-yes = { $name } says that they are the guest.
book-arrival-no = { $name } and the guest are different people.
book-merge-which =
    <b>Merge two guests</b>
    Tap the name that should go.
book-merge-into = Which other guest is <b>{ $guest }</b>?
book-merge-confirm = Are <b>{ $guest }</b> and <b>{ $name }</b> the same person? All of { $guest }’s hands and balance will be { $name }’s. This cannot be undone.
book-merge-closed = { $guest } was merged.
book-merge-not-host = Only whoever added both guests, or an admin, can merge them.
book-button-i-am = I am { $name }
book-button-someone-else = That is someone else
book-button-merge = Merge two guests

## Nicknames

book-nicknames = <b>Nicknames</b>
book-nicknames-line = { $name }: { $names }
book-nicknames-hint = A nickname works wherever you type a name. To give one, send <code>{ $example }</code>
book-nickname-example = /nickname Bo = Bobby
book-nickname-given = ✅ { $name } is now also called { $names }.
book-nickname-removed = { $by } removed the nickname { $word }.
book-nickname-whose = Whose nickname is it?
book-nickname-taken = “{ $word }” already means { $name }.
book-nickname-word = “{ $word }” cannot be a nickname, because it would be read as a number, a username or one of my own words.
book-nicknames-too-many = { $name } can have { $most } nicknames at most. Send /nickname by itself to remove one.
