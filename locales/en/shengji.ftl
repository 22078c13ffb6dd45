shengji-joker = { $which ->
        [big] 🃏Big
       *[little] 🃏Little
    }
# For a narrow button.
shengji-joker-key = { $which ->
        [big] 🃏Big
       *[little] 🃏Lil
    }
shengji-suit = { $suit ->
        [S] spades
        [H] hearts
        [C] clubs
        [D] diamonds
        [NT] no trump suit
       *[T] trumps
    }
shengji-side = { $first } and { $second }
shengji-comma = ,{ " " }
shengji-joker-level = NT
shengji-ordinal = { $ordinal ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[4] 4th
    }
shengji-called = { $ordinal } { $card }

# Pictures. These have little room.

shengji-picture-joker = { $which ->
        [big] BIG
       *[little] LIL
    }
shengji-picture-trump = { $suit ->
        [S] Spades trump
        [H] Hearts trump
        [C] Clubs trump
        [D] Diamonds trump
        [NT] No trump suit
       *[none] No trump yet
    }, level { $level }
shengji-picture-dealers = Dealers at { $level }
shengji-picture-attackers = Attackers at { $level }
shengji-picture-first-deal = First deal: the declarer deals
shengji-picture-points = Attackers
shengji-picture-others = Others
shengji-picture-friends = Dealer's side
shengji-picture-seat-note = Lv { $level }{ $points ->
        [0] { "" }
       *[other] { " " }· { $points } pts
    }
shengji-picture-call = Friend: { $ordinal } { $rank }
shengji-picture-played = { $count } played
shengji-picture-phase = { $phase ->
        [declaring] Declaring
        [countering] Overcalls for the kitty
       *[burying] Burying the kitty
    }
shengji-picture-jokers-only = The only trumps
shengji-picture-dealer = D
shengji-picture-seat = Seat { $number }
shengji-picture-dealt = { $count } of { $total } cards dealt
shengji-picture-declared = Declared
shengji-picture-declarer = Declared by { $name }
shengji-picture-turned = Turned from the kitty
shengji-picture-kitty = Kitty
shengji-picture-picked-up = Picked up
shengji-picture-worth = { $points } pts
shengji-picture-winning = { $points ->
        [0] Winning
       *[other] Winning +{ $points }
    }
shengji-picture-throw = { $name }'s throw failed{ $fine ->
        [0] { "" }
       *[other] { " " }(−{ $fine })
    }, taking back { $cards }
shengji-picture-revoke = { $name } revoked (−{ $fine })
shengji-picture-first-trick = First trick
shengji-picture-last-trick = Last trick
shengji-picture-previous = Last

# The first line of a board or panel.

shengji-status-declaring = Declaring trumps, with { $count } of { $total } cards dealt.
shengji-status-declare = <b>Declare trumps, or pass.</b> { $count } of { $total } cards dealt.
shengji-status-only-pass = <b>Nothing to declare: tap Pass.</b> { $count } of { $total } cards dealt.
shengji-status-declared = You declared { $cards }. Waiting for the others.
shengji-status-passed = You passed, with { $count } of { $total } cards dealt. Waiting for the others.
shengji-status-bury = <b>You are the dealer: bury { $count } cards.</b>
shengji-status-bury-again = <b>You have taken the kitty: bury { $count } cards.</b>
shengji-status-counter = { $count ->
        [0] <b>Nothing to overcall with: tap Pass.</b>
       *[other] <b>Overcall and take the kitty, or pass.</b>
    }
shengji-status-call = <b>Call { $count ->
        [one] your friend
       *[other] { $count } friends
    }.</b> Whoever plays a called card joins your side.
shengji-status-waiting = <b>{ $name }</b> { $phase ->
        [countering] may overcall and take the kitty.
        [calling] is calling for friends.
       *[burying] is burying the kitty.
    }
shengji-status-lead = <b>Your lead.</b>
shengji-status-leading = <b>{ $name }</b> to lead.
shengji-status-follow = <b>Your turn:</b> follow { $cards }
shengji-status-following = <b>{ $name }</b> to follow { $cards }
shengji-status-over = The deal is over.

# The table as text.

shengji-text-side = { $role ->
        [dealers] Dealers: { $side }, at level { $level }
        [attackers] Attackers: { $side }, at level { $level }
       *[none] { $side }: level { $level }
    }
shengji-text-dealer = Dealer: { $name }
shengji-text-points = Attackers' points: <b>{ $points }</b> of { $target }
shengji-text-others-points = Points outside the dealer's side so far: <b>{ $points }</b> of { $target }
shengji-text-player = { $name }{ $role ->
        [dealers] { " " }(dealer's side)
        [attackers] { " " }(attacker)
       *[none] { "" }
    }: level { $level }, { $points } points
shengji-text-calls = 🤝 Called: { $calls }
shengji-text-call-open = { $call } ({ $count } played)
shengji-text-call-answered = { $call }, played by { $name }
shengji-text-declared = { $name } declares { $cards }
shengji-text-turned = Nobody declared, so { $card } was turned from the kitty.
shengji-text-trick = <b>This trick</b> ({ $points } points, { $name } is winning)
shengji-text-play = { $name }: { $cards }
shengji-text-previous = <b>Last trick</b> ({ $points } points, won by { $name }) { $plays }
shengji-text-throw = ⚠️ { $name }'s throw of { $shown } failed, so only { $led } is led.{ $fine ->
        [0] { "" }
       *[other] { " " }Penalty: { $fine } points.
    }
shengji-text-revoke = ⚠️ { $name } revoked, holding back { $count } of the led suit, and plays again. Penalty: { $fine } points.
shengji-text-kitty = Kitty ({ $points } points): { $cards }
shengji-text-hand = <b>Your hand</b> ({ $count })
shengji-text-trumps = Trumps: { $cards }

# Buttons, and what a tap answers.

shengji-key-pass = Pass
shengji-key-declare = Declare { $cards }
shengji-key-bury = Bury { $cards }
shengji-key-change = Change these…
shengji-key-call = Call { $calls }
shengji-key-change-call = Call something else…
shengji-key-play = Play { $cards }
shengji-key-play-many = Play { $count } cards ({ $points } points)
shengji-key-throw = Throw…
shengji-key-other = Other…
shengji-key-ahead = Choose ahead…
shengji-key-chosen = { $count ->
        [0] Select cards for your turn
       *[other] For your turn: { $cards }
    }
shengji-key-any = Select cards of one suit
shengji-key-more = Select { $count } more
shengji-key-fewer = Deselect { $count }
shengji-key-clear = Clear
shengji-key-back = Back
shengji-tap-ahead = What you select is offered first when your turn comes.
shengji-tap-selected = { $count ->
        [0] Nothing selected
       *[other] { $count } selected: { $cards }
    }
shengji-tap-unplayable = { $card } cannot be played to this lead.
shengji-tap-selection-lost = Your selection was cleared. Please choose your cards again.
shengji-tap-no-selecting = There are no cards to select now.
shengji-tap-throw = This throw may fail. If anyone can beat a part, you lead only that part{ $penalty ->
        [beating] , and lose { $fine } points for each card that beats it.
        [returned] , and lose { $fine } points for each card taken back.
       *[none] , and all see the rest. There is no penalty.
    }
shengji-tap-hint = { $move }: { $reason }
shengji-tap-lonely-call = Nobody else can play the { $call }, so your side would be a player short.

# The coach's reasons.

shengji-hint-declare = with { $suit } you hold { $count } { $count ->
        [one] trump
       *[other] trumps
    }.
shengji-hint-no-declaration = you have nothing to declare with.
shengji-hint-wait = declaring would not help this hand yet.
shengji-hint-bury-void = it empties your { $suit }, so you can ruff them, and buries { $points } points.
shengji-hint-bury-low = you will miss these least, and they bury { $points } points.
shengji-hint-call = whoever holds such a high card can win a trick with it, and joins you early.
shengji-hint-join = it plays a called card, which puts you on the dealer's side.
shengji-hint-forced = it is your only legal play.
shengji-hint-throw = nobody can beat any part of it in { $suit }.
shengji-hint-cash = nobody can beat it in { $suit }.
shengji-hint-partner-ruffs = your partner is out of { $suit } and can ruff.
shengji-hint-strong-shape = { $count ->
        [1] a pair is hard to beat.
       *[other] a tractor of { $count } pairs is hard to beat.
    }
shengji-hint-wide-shape = { $count } alike are hard to beat.
shengji-hint-draw-trumps = it draws trumps ({ $count } unseen).
shengji-hint-risky-throw = this throw in { $suit } may fail, but it is worth the risk.
shengji-hint-force-out = it wins the trick, or forces out a better card.
shengji-hint-lead-low = a low lead keeps your better cards for later.
shengji-hint-feed = it adds { $points } points to a trick your partner should win.
shengji-hint-take = { $points ->
        [0] it is the highest so far, and may win you the lead.
       *[other] it is the highest so far, with { $points } points at stake.
    }
shengji-hint-ruff = { $points ->
        [0] ruff to win the lead.
       *[other] ruff to take { $points } points.
    }
shengji-hint-empty-suit = it empties your { $suit }, so you can ruff them.
shengji-hint-keep = it is not your lowest play, but it leaves you a better hand.
shengji-hint-save = your partner is winning, so keep your good cards.
shengji-hint-duck = this trick is not worth a fight, so give up as little as you can.

# After a deal.

shengji-result-title = { $side ->
        [dealers] The dealers hold
       *[attackers] The attackers win
    }
shengji-result-gain = { $side ->
        [dealers] { $count ->
            [0] They stay at their level
            [one] They go up 1 level
           *[other] They go up { $count } levels
        }
       *[attackers] They become dealers{ $count ->
            [0] { "" }
            [one] { " " }and go up 1 level
           *[other] { " " }and go up { $count } levels
        }
    }
shengji-result-stopped = { $gain } ({ $level } must be played)
shengji-result-past-last = The match is won by going past { $last }
shengji-result-you-won = 🎉 <b>You won!</b>
shengji-result-you-won-the-deal = <b>You won the deal, but not the match.</b>
shengji-result-you-lost = <b>You lost.</b>
shengji-result-deal = <b>{ $title }: { $side }.</b> { $detail }.
shengji-result-match = 🏆 <b>{ $side } { $count ->
        [one] wins
       *[other] win
    } the match!</b> { $title }.
shengji-result-level = { $side }: level { $old } → <b>{ $new }</b>
shengji-result-final = <b>Final levels</b>
shengji-result-level-past = { $side }: past { $last }, from level { $old }
shengji-reason-held = They needed { $target }. Holding them { $row ->
        [nothing] to nothing
       *[under] under { $limit }
    } is worth { $count } { $count ->
        [one] level
       *[other] levels
    }.
shengji-reason-reached = They needed { $target }, and gain a level for each full { $step } above it: { $over } above is worth { $count ->
        [0] none
       *[other] { $count }
    }.
shengji-reason-short = The dealer's side was short of a friend, which is worth 1 level more.
shengji-reason-jack = A J took the last trick at level J, which sends the dealer's side from J back to 2.
shengji-count-line = { $label }: { $points }
shengji-count-tricks = Taken in tricks
shengji-count-kitty = { $multiplier ->
        [0] Kitty of { $points }, kept by the dealers
       *[other] Kitty of { $points } × { $multiplier }, for the last trick
    }
shengji-count-dealers-fined = Dealers' penalties
shengji-count-attackers-fined = Attackers' penalties
shengji-count-total = Attackers' points
shengji-standing-first = A new match starts at level { $level }. { $count ->
        [one] The declarer deals.
       *[other] The declarer's side deals.
    }
shengji-standing-next = { $side } { $count ->
        [one] deals
       *[other] deal
    } next, at level { $level }.
shengji-replay-start = The first cards are dealt.
shengji-replay-all-dealt = All the cards are dealt, as nobody declares at this level.
shengji-replay-counter = { $name } overcalls with { $cards }, and takes the kitty.
shengji-replay-call = { $name } calls { $calls }
shengji-replay-friend = 🤝 { $name } joins the dealer's side.
shengji-replay-pass = { $names } { $count ->
        [one] passes
       *[other] pass
    }
shengji-replay-all-pass = Everyone passes.
shengji-replay-stands = { $name }'s { $cards } stands.
shengji-replay-dealt = More cards are dealt: { $count } each.
shengji-replay-picks-up = { $name } is the dealer, and picks up the kitty.
shengji-replay-bury = { $name } buries { $cards }
shengji-replay-play = { $name } plays { $cards }
shengji-replay-won = { $name } wins the trick, with { $points } points.
shengji-replay-hands = <b>Hands</b>

# The pages of /rules.

shengji-reading = <i>† Our reading, where the written rules are silent or unclear.</i>
shengji-page-cards =
    <b>Cards and sides</b>
    Four to eight can play, and these pages are for { $seats }, with { $decks } decks and their jokers. { $partners ->
        [called] The dealer calls friends
       *[fixed] Partners sit alternately
    }: one side are the <b>dealers</b>, the other the <b>attackers</b>, who need { $target } points. A 5 is worth 5, a 10 or a K 10: { $points } in all.

    { $partners ->
        [called] Each player
       *[fixed] Each side
    } has a <b>level</b>, starting at { $start_level }. A deal is played at the dealers' level.

    <b>Trumps</b>, from the top: big joker, little joker, the trump suit's level card, the other level cards, then the rest of the trump suit. They count as one suit, and have a gold foot in the pictures.

    A <b>pair</b> is two identical cards. A <b>tractor</b> is pairs of one suit that are next to each other in rank†: at level 7, ♠︎88 66 is one.
shengji-page-declaring =
    <b>Declaring</b>
    Your { $hand } cards come in batches of { $batches }. After each batch everyone declares or passes in secret†. The strongest declaration stands, and of equal ones the one dealt first.

    { $declarations ->
        [single] Declare with one level card†: its suit is trumps.
       *[pairs] Declare with, weakest first: a level card, a pair of them, two little jokers, two big jokers. Jokers mean no trump suit.
    } { $overcalls ->
        [yes] { $declarations ->
            [single] Overcalls are on, but no single card is stronger than another, so the rest is dealt at once.
           *[pairs] A stronger declaration overturns another player's. You may raise your own by adding copies of its card.
        }
       *[no] It cannot be overturned†, and the rest is dealt at once.
    } If nobody declares, the first kitty card that is not a joker gives the suit†.

    In the first deal the declarer is the <b>dealer</b>†. { $partners ->
        [called] Later it is the first winner after the last dealer.
       *[fixed] { $next_dealer ->
            [declarer] Later it is the declarer if on the dealers' side, or else the player after the declarer.
           *[rotation] Later it is the last dealer's next partner if the dealers won, or else the player after the last dealer.
        }
    } The dealer takes the { $kitty } cards of the <b>kitty</b>, buries any { $kitty }, and leads.
shengji-page-tricks =
    <b>Tricks</b>
    Lead a single card, a pair, a tractor or a throw, all of one suit. Everyone plays as many cards, and as many of the led suit as they can.

    { $follow_shape ->
        [yes] Follow a tractor with the longest tractor you can, and pairs with pairs.
       *[no] You need not follow a pair with a pair, or a tractor with a tractor.
    }

    To win, a play must have the lead's shape and be all of the led suit or all trumps (a <b>ruff</b>). Trumps beat a plain suit, higher beats lower, and of equal plays the earlier wins. The winner leads next; an attacker who wins takes the trick's points.

    { $revokes ->
        [penalty] A <b>revoke</b>, holding back the led suit, costs { $fine } points a card, and you play again†.
       *[refuse] A play that does not follow suit is refused, with the reason.
    }
shengji-page-throws =
    <b>Throws</b>
    A <b>throw</b> is a lead of several parts of one suit, such as ♠︎A KK. It is checked against all the other hands, your partner's too†. { $throw_check ->
        [card] A part is beaten by any card of the suit above its lowest.
       *[part] A single is beaten by a higher card, a pair by a higher pair, and a tractor by a higher one as long.
    }

    If a part is beaten, you lead only the lowest beaten part, and everyone has seen the rest†. { $throw_penalty ->
        [beating] It costs { $fine } points for each card in the other hands that beats a part.
        [returned] It costs { $fine } points for each card that you take back.
       *[none] There is no penalty.
    }

    A throw that stands can only be ruffed, by trumps of the same shape. Ruffs are compared by the lead's longest part†.
shengji-page-levels =
    <b>Points and levels</b>
    If the attackers win the last trick, they take the kitty's points { $kitty_multiplier ->
        [double] doubled.
       *[shape] times 2 if it was led with a single, 4 with a pair, 8 with a tractor of two pairs, 12 with three.
    } A penalty on the dealers is added to the attackers' points; one on the attackers is taken off.

    0 or less: the dealers go up { $shut_out }
    5 to { $below_half }: the dealers go up { $under_half }
    { $half } to { $below_target }: the dealers go up { $under_target }
    { $target } or more†: the attackers become the dealers, and go up 1 for each full { $step } above { $target }

    { $stops ->
        [ace] A side stops at A, and goes on only by winning as the dealers there. Past { $last } it wins the match.
        [points] A side stops at 5, 10, K and A, and goes on only by winning as the dealers there. Past { $last } it wins the match.
       *[none] The first side to go past { $last } wins the match.
    }
shengji-batches = { $first }, { $second } and { $third }
shengji-size = { $seats } players: { $decks } decks, { $hand } cards each, kitty { $kitty }, target { $target }, a level for each { $step } more
shengji-page-sizes =
    <b>Five to eight players</b>
    The other pages give the numbers for { $seats } players.
    { $sizes }

    The dealers' rows are 0 or less, under half the target, and under it. Six or eight with fixed partners sit alternately, and five or seven always call friends.

    Three or four identical cards are led like a pair, and make tractors too: 555 666. Only the same shape beats a lead, so 8888 does not beat 66 55.{ $declarations ->
        [pairs] { " " }In declaring, more cards overturn fewer.
       *[single] { "" }
    }{ $follow_shape ->
        [yes] { " " }Follow tractor for tractor, then triples for triples, then pairs†.{ $keep_triples ->
            [no] { " " }A pair lead takes two cards out of your only triple.
           *[yes] { "" }
        }
       *[no] { "" }
    }
shengji-page-friends =
    <b>Finding friends</b>
    { $partners ->
        [called] Partners are called in every deal.
       *[fixed] This is only for five or seven players.
    } After burying, the dealer calls a card for each friend, such as the 1st ♠︎A: one with four or five players, two with six or seven, three with eight. A trump cannot be called.

    Copies are counted as they are played, the dealer's too. Whoever plays a called copy joins the dealer's side†, with all their points. Until then nobody is told who it is. A side that is left short goes up 1 more if it wins.

    Everyone has their own level, and a deal is played at the dealer's. Each winner goes up alike, and the first winner after the dealer deals next. A level that cannot be skipped is left only by winning on the dealer's side at that level†.
