command-tai = Count a mahjong hand

## Typing a hand

tai-ask = Type the hand, and its two flips after “wild”.
tai-placeholder = 123m 456p 789s … wild 3m 7z
tai-example =
    A typed hand looks like this:
    <code>/tai 123456m 789p 55s pung 666z chow 234s 1f wild 9m 7z seat south self</code>
tai-notation = m, p and s are characters, dots and bamboo; 1z–7z are East, South, West, North, White, Green and Red; 1f–8f are flowers. Chinese works too.
tai-unreadable = I cannot read “{ $text }” as a tile, a meld, a seat or a way of winning.
tai-no-suit = “{ $text }” needs its suit after the numbers: m, p or s.
tai-bare-call = “{ $text }” needs its tiles after it.
tai-one-flip = Name both flipped tiles after “wild”. For a twin, name its tile twice.
tai-flips-twice = Say “wild” once, before the two flips. Write the wilds in the hand as the tiles they are.
tai-two-seats = That names two different seats. The dealer is East.
tai-two-ways = That names two different ways of winning.
tai-no-four = A dealt four needs all four tiles of one bonus group.
tai-chow-start = No chow starts with { $tile }. Pick its lowest tile, a 1 to 7 of a suit.

## Picking a hand

tai-which-flips = Which two were flipped?
tai-empty = The tiles you tap appear here
tai-flipped = flip { $tiles }
tai-pick-flips = Tap the two tiles that were flipped for the wilds.
tai-pick-second-flip = Tap the second flipped tile.
tai-pick-tiles = Tap the hand’s tiles: { $count } of 17 so far.
tai-pick-done = That is 17. Add any bonus tiles, then tap Count.
tai-picking-help = For a meld, tap its call and then one tile. With 16 tiles, Count shows what would win.
tai-next-chow = Tap the chow’s lowest tile.
tai-next-pung = Tap the pung’s tile.
tai-next-kong = Tap the exposed kong’s tile.
tai-next-concealed = Tap the concealed kong’s tile.
tai-next-remove = Tap the tile to drop.
# The characters that the tiles themselves bear, as eight names would not fit in a row.
tai-flower-keys = 春 夏 秋 冬 梅 蘭 竹 菊
tai-key-chow = Chow
tai-key-pung = Pung
tai-key-kong = Kong
tai-key-concealed = Concealed
tai-key-undo = Undo
tai-key-remove = Drop
tai-key-clear = Clear
tai-type = Type
tai-count = Count
tai-added = + { $what } ({ $count } of 17)
tai-removed = − { $what } ({ $count } of 17)
tai-nothing-to-remove = There is no such tile to drop.
tai-stale = A newer hand has taken this one’s place. Send /tai to start again.
tai-not-yours = Someone else is picking this hand. Send /tai for one of your own.

## The answer

tai-seat = { $wind } seat
tai-rules = { $preset } rules
tai-house-rules = { $preset } with house rules
tai-ready = Ready
tai-no-win = No win
tai-base = <b>Base: { $tai } tai</b>
tai-incomplete =
    { $distance ->
        [one] This hand does not win: it is one tile from complete.
       *[other] This hand does not win: it is { $distance } tiles from complete.
    }
tai-waits = <b>One tile short. It wins on:</b>
tai-ready-short = This hand is one tile from complete, but no tile gives it the { $least } tai needed to win.
tai-waits-legend = Wins on these: tai on a discard / self-drawn
tai-wait = { $tiles }: { $claimed } tai, or { $drawn } self-drawn
tai-wait-drawn = { $tiles }: { $drawn } tai, only self-drawn
tai-assumed-seat = <i>The seat is assumed. Set it below.</i>
tai-assumed-way = <i>The way of winning is assumed. Set it below.</i>
tai-assumed-both = <i>The seat and the way of winning are assumed. Set them below.</i>
tai-after-kong = After kong { $tile }
tai-dealt-four = Dealt whole: { $group }
tai-edit = Change tiles
tai-record = Record { $tai } tai
tai-partial = Only the tiles that you gave are counted. Add any Green, Red or own wind in the hand.
tai-which-wild = <b>Which wild do you hold?</b> { $left ->
        [one] Its tai depend on it.
       *[other] Tap each of the { $left } in turn.
    }
tai-which-flower = <b>Which bonus tile do you hold?</b> { $left ->
        [one] Its tai depend on its group.
       *[other] Tap each of the { $left } in turn.
    }
tai-too-many-unnamed = There are not that many wilds or bonus tiles.
