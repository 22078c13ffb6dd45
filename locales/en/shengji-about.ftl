# What each house rule means, for its page in /settings.

shengji-about-declarations = What you may show to choose the trumps: one card of the level, or also a pair of them or of jokers, which are stronger.
shengji-about-overcalls = Whether a stronger declaration overturns another player's; it needs pairs and jokers to be allowed.
shengji-about-next_dealer = Who deals after the first deal: the declarer, or the next player if an attacker declared; or each in turn, passing to the partner after a win and to the next player after a loss.
shengji-about-follow_shape = Whether you must answer a pair or a tractor with the same, if you hold it in the suit led.
shengji-about-revokes = Whether a play that holds back cards of the suit led is only refused, or also fined 10 points a card.
shengji-about-throw_check = What makes a throw fail: by part, a pair is beaten only by a higher pair; by card, any card above a part's lowest beats it.
shengji-about-throw_penalty = What a failed throw costs: 10 points for each card that beats it, 10 for each card that you take back, or nothing.
shengji-about-kitty_multiplier = How the kitty's points count when the attackers win the last trick: doubled, or by its lead, 2 times for a single card, 4 for a pair and 8 or more for a tractor.
shengji-about-dealer_gains = How many levels the dealers go up when the attackers take no points, under half of what they need, or more but too few.
shengji-about-attacker_step = The attackers go up one level for each this many points beyond what they need to become the dealers (with two decks).
shengji-about-stops = The levels that a side cannot jump over, and leaves only by winning a deal as the dealers.
shengji-about-start_level = The level at which everyone starts a new match; a higher one makes a shorter match.
