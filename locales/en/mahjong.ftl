## Tiles

mahjong-tiles-m = { $ranks }m
mahjong-tiles-p = { $ranks }p
mahjong-tiles-s = { $ranks }s
mahjong-tile-1z = East
mahjong-tile-2z = South
mahjong-tile-3z = West
mahjong-tile-4z = North
mahjong-tile-5z = White
mahjong-tile-6z = Green
mahjong-tile-7z = Red
mahjong-tile-1f = Spring
mahjong-tile-2f = Summer
mahjong-tile-3f = Autumn
mahjong-tile-4f = Winter
mahjong-tile-5f = Plum
mahjong-tile-6f = Orchid
mahjong-tile-7f = Bamboo
mahjong-tile-8f = Chrysanthemum
mahjong-group-seasons = seasons
mahjong-group-plants = plants
mahjong-wild = wild
mahjong-wilds = Wilds
mahjong-twin = Twin wild
mahjong-held-wilds = wild { $tiles }
mahjong-wild-as = (wild as { $tile })
mahjong-meld-chow = chow { $tiles }
mahjong-meld-pung = pung { $tiles }
mahjong-meld-kong = kong { $tiles }
mahjong-meld-concealed = concealed kong { $tiles }
mahjong-bonus = bonus { $tiles }
mahjong-hidden-four = four bonus tiles face down
mahjong-notation = <code>m</code> is characters, <code>p</code> dots and <code>s</code> bamboo. <code>1z</code>–<code>7z</code> are East, South, West, North, White, Green and Red. <code>1f</code>–<code>4f</code> are the seasons, and <code>5f</code>–<code>8f</code> the plants.

## Punctuation

mahjong-comma = ,{ " " }
mahjong-pause = ,{ " " }
mahjong-either = { $some } or { $last }
mahjong-titled = { $title }: { $text }
mahjong-aside = { $text } ({ $aside })

## Moves

mahjong-do-discard = Discard { $tiles }
mahjong-do-chow = Chow { $tiles }
mahjong-do-pung = Pung { $tiles }
mahjong-do-kong = Kong { $tiles }
mahjong-do-win = Win
mahjong-do-pass = Pass
mahjong-did-discard = discarded { $tiles }
mahjong-threw = threw { $tiles }
mahjong-did-chow = chowed { $tiles }
mahjong-did-pung = punged { $tiles }
mahjong-did-kong = konged { $tiles }
mahjong-did-conceal = made a kong
mahjong-did-win = won
mahjong-did-pass = passed
mahjong-key-win = Win · { $tai } tai
mahjong-key-win-total = Win · { $tai } tai, total { $total }
mahjong-warn-win = You can win now, with a total of { $total } tai. Pass it up?
mahjong-not-now = That move is not open to you now.

## The table

mahjong-badge-1 = E
mahjong-badge-2 = S
mahjong-badge-3 = W
mahjong-badge-4 = N
mahjong-seat = { $wind }
mahjong-dealer = dealer
mahjong-title = { $name } ({ $wind })
mahjong-title-dealer = { $name } ({ $wind }, dealer)
mahjong-left =
    { $count ->
        [one] 1 tile left
       *[other] { $count } tiles left
    }
mahjong-then-share-out = until the share-out
mahjong-then-drawn = until the hand is drawn
mahjong-drawn = Drawn
mahjong-offered = Claim
mahjong-river = Discards: { $tiles }
mahjong-hand = Hand: <b>{ $tiles }</b>
mahjong-as-dealt = The tiles as dealt
mahjong-passed-on = { $name } passed on { $tile }
mahjong-passed-up-win = { $name } passed up a win on { $tile }
mahjong-outranked = { $name } called “{ $move }”, but { $other } had priority
mahjong-status-turn = { $name } to play
mahjong-status-next = You play next
mahjong-status-discard = Your turn. Tap a tile to discard.
mahjong-status-drew = You drew { $tile }. Tap a tile to discard.
mahjong-status-may-win = Your turn, and you can win!
mahjong-status-must-win = Your wilds win! Tap Win.
mahjong-status-drew-win = You drew { $tile }, and you can win!
mahjong-status-claim = { $name } discarded { $tile }. Claim it?
mahjong-status-rob = { $name } added { $tile } to a pung. Rob the kong?
mahjong-status-claimed = You called: { $move }. One moment…
mahjong-status-over = The hand is over

## The coach

mahjong-hint-none = You have nothing to decide just now.
mahjong-ready = You are { $ready }.
mahjong-ready-without = Without { $tile } you are { $ready }.
mahjong-ready-on = ready on { $waits }, { $unseen } unseen, worth { $tai } tai
mahjong-ready-on-some-drawn = ready on { $waits }, { $unseen } unseen, but you may need to draw it to have enough tai
mahjong-ready-on-each = ready on { $waits }, with { $unseen } unseen
mahjong-ready-on-range = ready on { $waits }, { $unseen } unseen, worth { $least } to { $most } tai
mahjong-ready-on-wild = ready, but only a drawn wild can win
mahjong-ready-short = one tile from complete, but short of the tai needed to win
mahjong-many-waits = any of { $count } tiles
mahjong-wait-worth = { $waits } ({ $tai } tai)
mahjong-wait-drawn = { $waits } ({ $tai } tai, only self-drawn)
mahjong-why-win = it is worth { $tai } tai, so take it
mahjong-why-play-on = trying for a bigger win than { $tai } tai should pay on average
mahjong-why-kong = { $tai } tai for your base, and another draw
mahjong-why-away = { $away } from ready, with { $unseen } unseen tiles that help
mahjong-why-claim = after a discard you are { $outlook }
mahjong-why-pattern = going for { $pattern }; { $outlook }
mahjong-why-looks-slower = { $outlook }. Not the fastest, but worth it
mahjong-why-pass = you are already { $outlook }

## The end of a hand

mahjong-won-discard = { $name } wins on { $tile } from { $giver }
mahjong-won-rob = { $name } wins, robbing { $giver } of { $tile }
mahjong-won-self = { $name } wins by drawing { $tile }
mahjong-won-shared = { $name } wins on { $tile } in the share-out
mahjong-won-heavenly = { $name } wins with the tiles as dealt
mahjong-won-wilds = { $name } wins on wilds alone
mahjong-nobody-won = The wall is down to the line: the hand is drawn
mahjong-nobody-won-shared = Nobody wins in the share-out: the hand is drawn
mahjong-drawn-hand =
    <b>黄牌 A drawn hand</b>
    The wall is down to the line. Nothing is paid.
mahjong-drawn-shared =
    <b>黄牌 A drawn hand</b>
    Nobody won in the share-out. Nothing is paid.
mahjong-no-winner = A drawn hand
mahjong-no-payment = nothing is paid
mahjong-way-discard = On a discard
mahjong-way-earthly = Earthly hand
mahjong-way-rob = Robbed kong
mahjong-way-self = Self-draw
mahjong-way-heavenly = Heavenly hand
mahjong-way-flower = After a flower
mahjong-way-kong = After a kong
mahjong-way-share-out = Share-out
mahjong-giver = gave the tile
mahjong-took = took { $tile }
mahjong-tai = { $tai } tai
mahjong-doubled-to = doubled to { $total }
mahjong-capped-at = capped at { $total }
mahjong-sum = { $tai } tai
mahjong-sum-doubled = { $tai } tai, doubled to { $total }
mahjong-sum-capped = { $tai } tai, capped at { $total }
mahjong-sum-doubled-capped = { $tai } tai, doubled and capped at { $total }
mahjong-base = base { $tai }
mahjong-base-of = { $name }: base { $tai }
mahjong-dealer-doubles = { $name } dealt, so pays and gets double.
mahjong-losers-settle = Losers also settle the difference of their bases.
mahjong-pays = { $payer } pays { $payee }: { $amount }
mahjong-next-dealer = { $name } deals next.

## The rulebook

mahjong-book-footnote = <i>† Our reading, where the written rules are silent or unclear.</i>
mahjong-book-play =
    <b>How to play</b>
    Each player has 16 tiles. A hand is complete with five sets (chow, pung or kong) and a pair.

    The suits are characters (m), dots (p) and bamboo (s). Seasons, plants and whites† are bonus tiles: they are laid aside and replaced.

    On your turn you draw, then win, make a kong or discard. Others may claim the discard: a win first, then a kong or pung, then a chow, which only the next player may make. Of several wins, the nearest after the discarder stands†. Passing up a win costs nothing†.

    A kong draws a replacement, and needs the wall to be above the line†. A tile added to a pung may be robbed for a win, and the pung stays a pung†.
mahjong-book-line-fixed = Play stops at the line: { $line } tiles left in the wall.
mahjong-book-line-each = Play stops at the line: { $line } tiles left in the wall, and { $step } more for each kong.
mahjong-book-line-pairs = Play stops at the line: { $line } tiles left in the wall, and { $step } more for every two exposed kongs and for every two concealed†.
mahjong-book-share-out = Then comes the share-out (分牌): each takes one tile, and the first who has a win takes it, unasked†. If nobody has, the hand is drawn (黄牌).
mahjong-book-no-share-out = The hand is then drawn (黄牌).
mahjong-book-no-chows = <b>At this table no chow may be claimed.</b> Chows in the hand still count.
mahjong-book-least-tai = A complete hand needs <b>{ $tai }</b> tai to win, before doubling. A wild win and a hand of only wilds need none.
mahjong-book-no-least-tai = There is no minimum tai.
mahjong-book-small-tables = <b>Three or two</b> play with the same tiles and rules†, without North, or without West and North. A missing seat’s wind counts as another player’s. The game for two is our own adaptation.
mahjong-book-wilds =
    <b>Wilds (财神)</b>
    Two tiles are flipped and put aside†. The other three of each kind are wild, and are shown in gold. For a season or plant, the kind is its whole group. If both flips are of one kind (a twin), only two tiles are wild.

    A wild stands for any suit tile or honour, even a fifth copy†. It is never discarded or put in a meld†, so a chow or pung that would leave only wilds to discard is not offered†.
mahjong-book-wild-win = After any draw from the wall you may win without a complete hand, or play on, if you hold:
mahjong-book-pig-any = • a pig (杀猪): any four or more wilds
mahjong-book-pig-three = • a pig (杀猪): three wilds of one kind and at least one of the other
mahjong-book-twin-wins = • both wilds of a twin†
mahjong-book-wild-win-flat = Such a win counts { $tai } tai and nothing else. A hand that is also complete counts whichever way gives more.
mahjong-book-wild-win-counted = Such a win counts the base and the pig, and no other extra†. A hand that is also complete counts whichever way gives more.
mahjong-book-pig-at-once = <b>At this table a pig wins at the first chance</b>, so you cannot play on with one.
mahjong-book-base =
    <b>The base</b>
    All players count these tai. Value tiles are Red, Green and your own wind.
mahjong-book-row = • { $what }: <b>{ $tai }</b>
mahjong-for-wild-suit = 1 / 2 / 3 wilds of a suit kind
mahjong-for-wild-wind = 1 / 2 / 3 wilds of another’s wind
mahjong-for-wild-value = 1 / 2 / 3 wilds of a value or bonus kind
mahjong-for-twin = 1 / 2 wilds of a twin, instead
mahjong-for-bonus = 1 / 2 / 3 / 4 tiles of one bonus group†
mahjong-for-dealt-four = All four of a bonus group as dealt, instead
mahjong-for-kong-simple = Kong of a 2–8, exposed / concealed
mahjong-for-kong-terminal = Kong of a 1, a 9 or another’s wind†
mahjong-for-kong-value = Kong of a value tile†
mahjong-for-value-pung = Pung of a value tile
mahjong-for-wind-pair = Pair of your own wind
mahjong-book-base-notes = Each kind of wild and each bonus group is counted by itself. A value tile scores once. Its pung or pair may hold wilds, but needs one natural tile†.
mahjong-book-extras =
    <b>The extras</b>
    A complete hand adds all that apply, in the reading that gives the most. A wild counts as the tile it stands for.
mahjong-book-extra = • { $line } <b>{ $tai }</b>: { $when }
mahjong-when-self-draw = the winning tile came from the wall, in any way†
mahjong-when-heavenly-hand = the dealer wins on the first turn
mahjong-when-earthly-hand = a win on the dealer’s first discard†
mahjong-when-hard-hand = no wilds†
mahjong-when-plain-hand = no melds, wilds or bonus tiles†
mahjong-when-all-green = only 2s 3s 4s 6s 8s and Green†
mahjong-when-full-flush = one suit, or honours only†; replaces a half flush
mahjong-when-half-flush = one suit and honours
mahjong-when-all-pungs = no chow
mahjong-when-four-winds = a pung or kong of each wind, each with a natural tile†
mahjong-when-kong-bloom = the winning tile replaced a kong, exposed / concealed†
mahjong-when-value-bloom = added if that kong is of Red or your own wind
mahjong-when-flower-bloom = the winning tile replaced a bonus tile
mahjong-when-robbed-kong = a win on a tile added to a pung
mahjong-when-wild-set = three wilds of one kind as a pung of the flipped tile†
mahjong-when-lone-tile = five melds, so one tile waited
mahjong-when-share-out = a win in the share-out
mahjong-when-pig = a pig of 4 / 5 / 6 wilds
mahjong-when-pig-floor = the least that a pig’s wilds count together†
mahjong-when-spare-twin = both wilds of a twin are the pair†; replaces their own tai
mahjong-book-payment =
    <b>Who pays whom</b>
    The winner’s total is the base and the extras.
mahjong-book-doubles = From <b>{ $tai }</b> tai it is doubled, once.
mahjong-book-never-doubles = It is never doubled.
mahjong-book-cap = It is capped at <b>{ $total }</b>.
mahjong-book-least-base = A base under { $tai } counts as 0.
mahjong-book-who-pays =
    { "" }
    1. Each loser pays the total, whoever discarded.
    2. Each two losers settle the difference of their bases.
    3. Every payment to or from the dealer is doubled.

    Nothing is paid for a drawn hand. The dealer is East, and stays after winning†. Otherwise the next player deals.
