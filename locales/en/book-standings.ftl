# The score book: entries of every kind, periods, seasons and ratings.

book-kind-fine = Fine
book-kind-payment = Payment
book-kind-expense = Shared cost
book-kind-debt = Earlier debt
book-kind-conversion = Conversion
book-kind-stake = Stake applied
book-game-unnamed = Other games
book-headline = { $what }: { $changes }
book-note-long = That note is too long: { $most } characters at most. Nothing was recorded.
book-day-future = { $day } has not come yet. Nothing was recorded.
book-correct-same = That is what { $tag } says already, so it stays as it is.
book-correct-other-kind = { $tag } is another kind of entry. Undo it, then record the new one.
book-button-fix-or-undo = Correct or undo
book-export-no-arguments = I cannot export only “{ $word }”. Send /export by itself for the whole book, and filter it in your spreadsheet.
book-taken-back = ↩️ <b>{ $name } took back the correction of { $old }.</b> It is as before, now { $tag }.
book-taken-back-already = { $name } has taken back the correction already. Nothing more was changed.
book-taken-back-short = The correction was taken back.
book-take-back-not-yours = Only { $name }, who is paid, can take back that correction.
book-button-take-back = Take back the correction

command-undo = Undo the last entry
command-history = Past entries, by period, game or player
command-stats = Win rates, ratings and head to head
command-season = A league, with its table and champion

## Periods and games

book-period-all = All time
book-period-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
book-period-this = { $unit ->
        [day] Today
        [week] This week
        [month] This month
       *[year] This year
    }
book-period-last = { $unit ->
        [week] Last week
        [month] Last month
       *[year] Last year
    }
book-counted = { $unit ->
        [levels] levels gained
        [points] points
       *[tai] tai
    }
book-entry-stake = Stake: { $stake } { $unit ->
        [levels] a level
        [points] a point
       *[tai] a tai
    }.
book-stats-hands = { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    } · won { $rate }% · { $unit ->
        [levels] levels
       *[tai] net
    } { $net }
book-stats-wins = { $unit ->
        [levels] Levels gained: average { $mean } · best { $best }
        [tai] Average win { $mean } tai · best { $best }
       *[points] Average win { $mean } · best { $best }
    }
book-versus-opponents = As opponents: { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
book-versus-partners = As partners: won { $wins } of { $hands }
book-season-by = { $name } { $what ->
        [ended] ended the season.
       *[changed] changed the season.
    }
book-champion = 🏆 { $game } { $count ->
        [one] champion
       *[other] champions
    }: <b>{ $names }</b>
book-period-year = { $year }
book-period-between = { $first } to { $last }
book-period-until = Until { $last }
book-choose =
    <b>Which period, or which game?</b>
    For any other, reply with it: <code>October</code>, <code>2025</code> or <code>1 Oct to 15 Nov</code>. Time zone: { $zone }.
book-selection-refused =
    { $cause }
    For example: this month, October, 2025, 1 Oct to 15 Nov, mahjong, or two names with “vs” between.
book-selection-unknown = “{ $word }” is not a period, a game or a player that I know here.
book-selection-no-period = “{ $word }” is not a period. Check that its dates exist, and that the earlier comes first.
book-selection-too-many = Name one game at most, and one player or two different ones.
book-selection-no-season = There is no such season yet. See /season.
book-no-play = Nothing was played.
book-no-entries = Nothing was recorded.
book-no-such-entry = This book has no { $tag }.
book-session-no-arguments = The session was not ended, as I did not expect “{ $word }”. Send /session by itself to end it. A new one begins with the next hand, and earlier ones are in /history.
book-button-choose = Period, game…
book-button-any-game = Any game
book-button-now = Latest session
book-button-stats = Statistics
book-button-result = Result, replay

## Scores, history and statistics

book-scores-of = <b>Scores</b> · { $what }
book-history = <b>History</b>
book-history-of = <b>History</b> · { $what }
book-ranking = <b>{ $game }</b>, in { $counted }
book-more-games = Games not shown: { $count }. Name one after /scores to see it.
book-chart-title = { $game }, in { $counted }
book-chart-sessions = sessions
book-stats = <b>{ $what }</b>
book-stats-place = Rating { $rating }: place { $rank } of { $count }
book-stats-note = <i>A rating of 0 is average here. It weighs wins and nets, allows for partners and opponents, and stays near 0 until you have played a while. The last { $hands } hands count.</i>
book-rivals-first = <b>Head to head</b> · { $period }
    Tap the first player.
book-rivals-second = <b>{ $name }</b> against whom?
book-versus = <b>{ $one } vs { $other }</b> · { $period }
book-versus-never = They played no hand together.
book-versus-wins = { $name }: won { $wins }
book-versus-player = { $name }: won { $wins } · ahead in { $ahead } · net { $net }
book-button-versus = Head to head…
book-button-everyone = Everyone

## One person's groups

book-mine = your groups
book-mine-total = <b>In all your groups</b>
book-mine-session = Session { $number }, { $day }
book-mine-not-played = You did not play.
book-mine-owed = You are owed { $amount }
book-mine-owe = You owe { $amount }
book-mine-square = You are square.

## Seasons

book-seasons = <b>Seasons</b>
book-season-none = <b>No season yet</b>
    A season is a league with a name. It counts all play until you end it, and then has a champion.
book-season-question = What is the season called? Reply with its name.
book-season-example = Autumn League
book-season-unknown = There is no season called “{ $name }”. Start it?
book-season-started =
    🏁 { $name } started the season <b>{ $season }</b>. All play counts from now on.
    To count earlier days too, send <code>/season from 1 Oct</code> or the like.
book-season-open = <b>{ $name }</b> · since { $first }
book-season-ended = <b>{ $name }</b> · { $first } to { $last }
book-season-running = “{ $name }” is still running. End it first, with /season end.
book-season-over = “{ $name }” is over already.
book-season-not-that = The latest season is “{ $name }”, not “{ $word }”. Nothing was changed.
book-season-not-yours = Only { $name }, who started the season, or an admin can change it.
book-season-bad-name = A season needs a name of up to { $most } characters.
book-season-name-taken = There has been a season called “{ $name }”. Choose another name.
book-season-too-many = This chat has had { $most } seasons, which is the most that it can have.
book-season-future = A season cannot start on a day that has not come yet.
book-season-same-start = The season counts from then already, or from the end of the season before it.
book-season-which-day = “{ $word }” does not name one day. Write it like this: /season from 1 Oct
book-button-season-new = New season…
book-button-season-start = Start it
book-button-season-end = End the season
book-button-season-tonight = Count this session too
book-button-season-table = Table
book-button-seasons = All seasons
book-season-reply = Reply with “end”, “from” and a date, or “rename” and a name.
book-mine-which = Which group’s statistics?
