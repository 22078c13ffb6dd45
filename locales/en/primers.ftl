# The first pages of /rules, and the headings in their pictures.

mahjong-primer-start =
    <b>Start here</b>
    Be the first to make <b>five sets and a pair</b>. You hold 16 tiles, and on your turn you draw one and discard one. You may also claim a discard, for a set or a win.
    Everyone pays the winner in points called <b>tai</b>. To learn by playing, send /learn.
mahjong-primer-tiles =
    <b>The tiles</b>
    There are three suits, numbered 1 to 9. Winds and dragons make no chows. <b>Bonus tiles</b> are laid aside and replaced, and can earn tai.
    Two tiles are flipped before each hand, and their copies are <b>wilds</b>. A wild stands for any tile of a set or pair, and always stays in your hand.
mahjong-example-chow = Chow (three in a row)
mahjong-example-pung = Pung (three alike)
mahjong-example-kong = Kong (four alike)
mahjong-example-pair = Pair (two alike)
mahjong-example-hand = A winning hand (five sets and a pair)
mahjong-example-suits = Characters (m), dots (p) and bamboo (s)
mahjong-example-winds = Winds
mahjong-example-dragons = Dragons
mahjong-example-bonus = Bonus tiles (seasons, plants and whites)
mahjong-example-flips = Flipped tiles
mahjong-example-wilds = A wild 8s as a 5p

shengji-primer-start =
    <b>Start here</b>
    Everyone plays to each <b>trick</b>, in the suit that was led if they can. The highest card wins it, and <b>trumps</b> beat the other suits. The <b>attackers</b> need { $target } points from their tricks, and the <b>dealers</b> try to stop them. Winners climb the <b>levels</b> up to A.
    { $seats } players use { $decks } decks: { $hand } cards each, and { $kitty } in the kitty. To learn by playing, send /learn.
shengji-primer-leads =
    <b>Leads</b>
    Lead one card, or several of one suit. A <b>pair</b> is two identical cards, and a <b>tractor</b> is pairs that are next to each other. Only the same shape can beat them.
    A <b>throw</b> is several of these at once. It stands only if nobody can beat any part of it in that suit.
shengji-example-points = Point cards, in any suit (5, 10 and 10 points)
shengji-example-trumps = The highest trumps, with hearts at level 2
shengji-example-plain = Any other suit, from the top
shengji-example-pair = A pair
shengji-example-no-pair = No pair (two suits)
shengji-example-tractor = A tractor
shengji-example-no-tractor = No tractor (a gap)
shengji-example-throw = A throw (a pair and a single card)
