shengji-name = Shengji
shengji-preset-eighty = Eighty Points
shengji-preset-standard = Standard
shengji-preset-friends = Finding Friends

# House rules.

shengji-section-declaring = Declaring
shengji-section-play = Play
shengji-section-levels = Levels
shengji-rule-declarations = Declare with
shengji-choice-declarations-single = One level card
shengji-choice-declarations-pairs = A card, a pair or jokers
shengji-rule-overcalls = Overcalls
shengji-rule-next_dealer = Next dealer
shengji-choice-next_dealer-declarer = By the declaration
shengji-choice-next_dealer-rotation = In rotation
shengji-rule-follow_shape = Pairs follow pairs
shengji-rule-revokes = Revokes
shengji-choice-revokes-refuse = Refused
shengji-choice-revokes-penalty = Fined
shengji-rule-throw_check = Throws checked
shengji-choice-throw_check-part = By part
shengji-choice-throw_check-card = By card
shengji-rule-throw_penalty = Failed throw
shengji-choice-throw_penalty-beating = 10 a beating card
shengji-choice-throw_penalty-returned = 10 a card taken back
shengji-choice-throw_penalty-none = No penalty
shengji-rule-kitty_multiplier = Kitty points
shengji-choice-kitty_multiplier-double = Doubled
shengji-choice-kitty_multiplier-shape = By the last lead
shengji-rule-dealer_gains = Dealers go up
shengji-choice-dealer_gains-5-3-1 = 5, 3 or 1
shengji-choice-dealer_gains-3-2-1 = 3, 2 or 1
shengji-rule-attacker_step = Points a level
shengji-rule-stops = No skipping
shengji-choice-stops-none = None
shengji-choice-stops-ace = A
shengji-choice-stops-points = 5, 10, K, A
shengji-rule-start_level = First level
shengji-choice-start_level-2 = 2
shengji-choice-start_level-3 = 3
shengji-choice-start_level-4 = 4
shengji-choice-start_level-5 = 5
shengji-choice-start_level-6 = 6
shengji-choice-start_level-7 = 7
shengji-choice-start_level-8 = 8
shengji-choice-start_level-9 = 9
shengji-choice-start_level-10 = 10
shengji-choice-start_level-J = J
shengji-choice-start_level-Q = Q
shengji-choice-start_level-K = K
shengji-choice-start_level-A = A
shengji-rule-partners = Partners
shengji-choice-partners-fixed = Fixed
shengji-choice-partners-called = Called
shengji-rule-own_overcall = Overcall yourself
shengji-rule-rebury = Overcall for the kitty
shengji-rule-level_gap = Level breaks tractors
shengji-rule-keep_triples = Triples stay whole
shengji-rule-joker_level = A level after A
shengji-rule-jack_drop = J sends back to 2
shengji-about-partners = Fixed partners sit alternately and share a level, while called ones are whoever plays the cards that the dealer calls; five or seven players always call.
shengji-about-own_overcall = You may overturn your own declaration with a stronger one.
shengji-about-rebury = Where pairs can be declared, each other player in turn may overcall after a burial, take the kitty and bury again, while the dealer stays and leads.
shengji-about-level_gap = No tractor runs across the level's rank, so at level 7, 88 66 is only two pairs.
shengji-about-keep_triples = You need not break a triple or four alike to follow a lead that has nothing so wide.
shengji-about-joker_level = After A comes one last level, NT, at which nobody declares, only the jokers are trumps, and the deal goes by rotation.
shengji-about-jack_drop = At level J, attackers who win the deal and take the last trick with a J send those of the dealer's side who are at J back to 2.

# Why a move is refused.

shengji-illegal-over = This deal is over.
shengji-illegal-not-your-turn = It is not your turn.
shengji-illegal-answered = You have already answered in this round.
shengji-illegal-wrong-move = { $phase ->
        [declaring] Declare or pass first.
        [burying] Bury the kitty first.
        [countering] Overcall or pass first.
        [calling] Call your friends first.
       *[playing] It is time to play cards.
    }
shengji-illegal-not-held = The hand does not hold { $card }, or not that many.
shengji-illegal-no-declaration = { $kinds ->
        [single] Declare with a single { $level }.
       *[pairs] Declare with one or more identical { $level }s, or two or more identical jokers.
    }
shengji-illegal-own-declaration = You can only raise your own declaration by adding copies of its card.
shengji-illegal-weak-declaration = Only a stronger declaration overturns the one that stands.
shengji-illegal-bury-size = Bury { $count } cards, not { $played }.
shengji-illegal-call-count = Call { $count } { $count ->
        [one] card
       *[other] cards
    }, one for each friend.
shengji-illegal-call-trump = A trump cannot be called.
shengji-illegal-call-ordinal = There are only { $decks } copies of each card.
shengji-illegal-call-twice = Two calls are the same. Change one of them.
shengji-illegal-no-cards = A lead needs at least one card.
shengji-illegal-mixed-lead = A lead must be all of one suit, or all trumps.
shengji-illegal-play-size = This trick takes { $count } { $count ->
        [one] card
       *[other] cards
    }, not { $played }.
shengji-illegal-follow-suit = You still hold { $count } { $suit ->
        [S] spade
        [H] heart
        [C] club
        [D] diamond
       *[T] trump
    }{ $count ->
        [one] { "" }
       *[other] s
    }. Follow suit first.
shengji-illegal-follow-tractor = You hold a { $suit ->
        [S] spade
        [H] heart
        [C] club
        [D] diamond
       *[T] trump
    } tractor of { $count } { $width ->
        [3] triples
        [4] fours
       *[2] pairs
    }, and must play it.
shengji-illegal-follow-tuples = Like follows like: you must play { $count } × { $width } identical { $suit ->
        [S] spades
        [H] hearts
        [C] clubs
        [D] diamonds
       *[T] trumps
    }.
shengji-illegal-follow-pairs = Pairs follow pairs: you must play { $count } { $suit ->
        [S] spade
        [H] heart
        [C] club
        [D] diamond
       *[T] trump
    } { $count ->
        [one] pair
       *[other] pairs
    }.
shengji-illegal-no-such-move = That is not a move in Shengji.

# Why a position cannot be read.

shengji-illegal-no-such-card = There is no card "{ $card }". Write the suit (S, H, C, D) and then the rank, as in S10 or HA, or LJ or BJ for a joker.
shengji-illegal-too-long = A list of cards may be { $limit } characters long at most.
shengji-illegal-too-many-cards = "{ $field }" has too many cards: a hand holds { $limit } at most.
shengji-illegal-extra-copy = There are too many copies of { $card }: { $decks } decks have only { $decks }.
shengji-illegal-entries = "{ $field }" must have { $least } to { $most } entries, one for each player.
shengji-illegal-hand-sizes = The other hands must have the same number of cards, and at least the { $count } led.
shengji-illegal-kitty-size = The kitty has { $count } cards, not { $played }.
shengji-illegal-points = Points taken in tricks are a multiple of 5 from 0 to { $most }, since the kitty holds { $kitty } of the { $total }.
shengji-notation = A card is its suit and then its rank: <code>S</code> ♠︎, <code>H</code> ♥️, <code>C</code> ♣︎, <code>D</code> ♦️, as in <code>SA</code> or <code>H10</code>. <code>LJ</code> and <code>BJ</code> are the little and big jokers.
shengji-illegal-penalty = The penalty of "{ $field }" must be a multiple of 10 from 0 to { $most }.
