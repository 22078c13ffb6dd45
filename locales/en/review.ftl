# The review of a player's own decisions.

review-button = 🎓 Review my play
review-title = Review · { $game }
review-coming = Your review is on its way, in your DM.
review-working = Playing out your { $count } { $count ->
        [one] decision…
       *[other] decisions…
    }
review-loading = The expert is warming up. The first time, that can take a minute…
review-not-yours = Only a finished hand that you played in can be reviewed for you.
review-no-judge = This game has no expert to review it.
review-no-choice = You had no choice to make in this hand, so there is nothing to review.
review-not-by-you = There is nothing of yours to review: your choices in this hand were made by a time-out or autopilot, or before I noted who made each move.
review-too-many = I am already reviewing { $most } of your hands. Ask again when one is done.
review-failed = The expert could not finish. Please ask again.

## The summary

review-accuracy = Accuracy { $percent }%
review-count = { $mistakes ->
        [0] No mistake found in your { $judged } { $judged ->
            [one] decision
           *[other] decisions
        }. Well played!
        [one] Your decisions: { $sound } sound, and one that could have been better.
       *[other] Your decisions: { $sound } sound, and { $mistakes } that could have been better.
    }
review-costliest = Here are the { $count } that cost most.
review-left-out = Not judged: { $count } { $count ->
        [one] move
       *[other] moves
    } made for you by a time-out or autopilot.
review-cost = −{ $amount }
review-gained = +{ $amount }
review-played = Your move: { $move }
review-better = Better: { $move }
review-avoided = You avoided: { $move }
review-method = Judged only by what you could see. The figures are averages over many ways that the hand could have gone.
review-method-short = <i>{ review-method }</i>
review-in-app = 📱 Open in the app
review-back = ‹ Review
review-next = Next ({ $number }/{ $count }) ›

## Trying a position again

review-retry = Try this position again
review-retry-task = Your move was: { $move }. Find a better one.
review-retry-found = That is the expert's choice. { $reason }
review-retry-as-good = Your move is as good, as far as I can tell. The expert's choice: { $move }.
review-retry-worse = Another move is better by { $amount }: { $move }. { $reason }
review-retry-not-judged = That is a revoke, which is fined and taken back. Follow suit.

## Accuracy over time

accuracy-button = 🎯 My accuracy
accuracy-title = 🎯 <b>Your accuracy</b>
accuracy-overall = { $game }: { $percent }% of { $judged } { $judged ->
        [one] decision
       *[other] decisions
    }, in { $deals } { $deals ->
        [one] hand
       *[other] hands
    }
accuracy-week = week of { $day } ({ $deals })
accuracy-about = Accuracy is the share of your decisions in which a review found no mistake. Only hands that you had reviewed count, and only you can see it.
accuracy-none = Nothing yet. After a hand, tap “{ review-button }” under its result.

## Mahjong. Each reason follows the better of two moves.

review-mahjong-when = { $count } { $count ->
        [one] tile
       *[other] tiles
    } left
review-mahjong-amount = { $tai } tai
review-mahjong-pass = Pass on { $tile }
review-mahjong-why-wins = This wins at once with { $better } tai, and playing on puts that at risk.
review-mahjong-why-bigger-win = The win had only { $worse } tai. This stays ready for a win of up to { $better }, with { $waits } unseen { $waits ->
        [one] tile
       *[other] tiles
    } to win on.
review-mahjong-why-ready = This leaves you ready, with { $better } unseen { $better ->
        [one] tile
       *[other] tiles
    } to win on. The other leaves you { $worse } from ready.
review-mahjong-why-nearer = This leaves you { $better } { $better ->
        [one] tile
       *[other] tiles
    } from ready, rather than { $worse }.
review-mahjong-why-kong = The kong adds { $more } tai to your base, and draws you a tile.
review-mahjong-why-base = This leaves { $more } more tai in your base.
review-mahjong-why-idle-claim = The claim brings your hand no nearer to ready.
review-mahjong-why-already-ready = You are ready already, and the claim gives you no more tiles to win on.
review-mahjong-why-wider-wait = You are ready either way, but this has more unseen tiles to win on: { $better } rather than { $worse }.
review-mahjong-why-richer-wait = You are ready either way, but this wins up to { $better } tai rather than { $worse }.
review-mahjong-why-more-help = This keeps { $more } more { $more ->
        [one] tile that helps
       *[other] tiles that help
    }: { $better } rather than { $worse }.
review-mahjong-why-scoring-pair = This keeps your pair of { $tile }, and a third would add tai.
review-mahjong-why-pattern = This plays for a pattern that is worth more: { $pattern }.
review-mahjong-why-safer = Nobody won on the { $tile } that was thrown lately, and the other tile has not been tried. That is usually safer.
review-mahjong-why-honour-first = A lone { $tile } can never be part of a chow, and the suit tile can.
review-mahjong-why-none = No simple reason stands out: this just did better when the hand was played out many times.

## Shengji

review-shengji-trick = Trick { $number }
review-shengji-bury = The kitty
review-shengji-call = The call
review-shengji-amount = { $percent }% chance to win
review-shengji-why-takes = { $number ->
        [0] You were last to play, and this wins the trick and the lead.
       *[other] You were last to play, and this wins the trick with its { $number } points.
    }
review-shengji-why-goes-ahead = { $number ->
        [0] This beats { $name }'s play, and may win you the lead.
       *[other] This beats { $name }'s play, with { $number } points at stake.
    }
review-shengji-why-partner-winning = Your partner { $name } was already winning the trick.
review-shengji-why-feeds = Your partner { $name } was winning the trick, and this adds { $number } more points to it.
review-shengji-why-gives-less = Your opponent { $name } was winning the trick, and this puts { $number } fewer points in it.
review-shengji-why-banks = Your side wins the trick either way, and this brings { $number } more points home.
review-shengji-why-harder-to-beat = Both go ahead in the trick, but this is higher, and others were still to play.
review-shengji-why-empty-trick = The trick had no points in it, and this saves { $cards } for later.
review-shengji-why-risky-throw = The throw could fail: from what you had seen, someone might beat a part of it.
review-shengji-why-opponent-void = Your opponent { $name } had already run out of { $suit }, and might ruff that lead.
review-shengji-why-sure-lead = Nobody could beat this in { $suit }, and the other lead might be beaten.
review-shengji-why-sure-throw = Nobody could beat any part of this throw in { $suit }, and more cards at once are harder to ruff.
review-shengji-why-partner-void = Your partner { $name } had run out of { $suit }, and might ruff this.
review-shengji-why-risks-points = The other lead risks { $number } points on cards that might be beaten.
review-shengji-why-leads-pair = It takes a pair to beat a pair, so this is harder to beat than a single card.
review-shengji-why-keeps-pair = This keeps your pair { $cards } in hand.
review-shengji-why-keeps-trumps = This keeps { $number ->
        [one] one more trump
       *[other] { $number } more trumps
    } in your hand.
review-shengji-why-empties-suit = This leaves you with no { $suit }, so you can ruff them.
review-shengji-why-safer-kitty = This buries { $number } fewer points, which are multiplied if the attackers win the last trick.
review-shengji-why-keeps-higher = This keeps your higher { $cards } for later.
review-shengji-why-hides-points = This hides { $number } more points in the kitty, safe unless the attackers win the last trick.
review-shengji-why-none = { review-mahjong-why-none }

## The Mini App

page-review = Review
page-review-mistakes = What could have been better
page-review-good-moves = What you did well
page-review-over-time = Your accuracy over time
page-review-previous = Previous decision
page-review-next = Next decision
page-review-method = { review-method }
page-review-retry = { review-retry }
