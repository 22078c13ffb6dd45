# The score book: entries of every kind, periods, seasons and ratings.

book-kind-fine = 罚分
book-kind-payment = 付款
book-kind-expense = 分摊费用
book-kind-debt = 旧账
book-kind-conversion = 换算
book-kind-stake = 补算金额
book-game-unnamed = 其他游戏
book-headline = { $what }：{ $changes }
book-note-long = 备注太长了，最多 { $most } 个字。没有记账。
book-day-future = { $day } 还没到。没有记账。
book-correct-same = { $tag } 本来就是这样记的，没有改动。
book-correct-other-kind = { $tag } 是另一类记录。请先撤销它，再记新的。
book-button-fix-or-undo = 更正或撤销
book-export-no-arguments = 不能只导出“{ $word }”。请单独发送 /export 导出整本账，再在表格里筛选。
book-taken-back = ↩️ <b>{ $name } 撤回了对 { $old } 的更正。</b>已恢复原样，现在是 { $tag }。
book-taken-back-already = { $name } 已经撤回了那次更正。这次没有改动。
book-taken-back-short = 更正已撤回。
book-take-back-not-yours = 只有收款的 { $name } 能撤回这次更正。
book-button-take-back = 撤回更正

command-undo = 撤销上一条记录
command-history = 以往的记录，可按时间、游戏或玩家查
command-stats = 胜率、实力分和两人对战
command-season = 赛季：排行榜和冠军

## Periods and games

book-period-all = 全部时间
book-period-month = { $year } 年 { $month } 月
book-period-this = { $unit ->
        [day] 今天
        [week] 本周
        [month] 本月
       *[year] 今年
    }
book-period-last = { $unit ->
        [week] 上周
        [month] 上个月
       *[year] 去年
    }
book-counted = { $unit ->
        [levels] 所升级数
        [points] 分数
       *[tai] 台数
    }
book-entry-stake = 每{ $unit ->
        [levels] 级
        [points] 分
       *[tai] 台
    } { $stake }。
book-stats-hands = { $hands } 局 · 胜率 { $rate }% · { $unit ->
        [levels] 升级
       *[tai] 输赢
    } { $net }
book-stats-wins = { $unit ->
        [levels] 赢时平均升 { $mean } 级，最多 { $best } 级
        [tai] 平均胡 { $mean } 台，最大 { $best } 台
       *[points] 平均赢 { $mean }，最多 { $best }
    }
book-versus-opponents = 做对手 { $hands } 局
book-versus-partners = 做搭档 { $hands } 局，赢 { $wins } 局
book-season-by = { $name } { $what ->
        [ended] 结束了赛季。
       *[changed] 修改了赛季。
    }
book-champion = 🏆 { $game }{ $count ->
        [1] 冠军
       *[other] 并列冠军
    }：<b>{ $names }</b>
book-period-year = { $year } 年
book-period-between = { $first } 至 { $last }
book-period-until = 截至 { $last }
book-choose =
    <b>看哪段时间、哪个游戏？</b>
    其他时间请直接回复，比如 <code>十月</code>、<code>2025</code> 或 <code>10月1日到11月15日</code>。时区：{ $zone }。
book-selection-refused =
    { $cause }
    比如：本月、十月、2025、10月1日到11月15日、麻将，或在两个名字中间写“对”。
book-selection-unknown = “{ $word }”不是我认得的时间、游戏或玩家。
book-selection-no-period = “{ $word }”不是一段时间。请检查日期是否存在，早的是否写在前面。
book-selection-too-many = 最多写一个游戏，一位玩家或两位不同的玩家。
book-selection-no-season = 还没有这样的赛季。请看 /season 。
book-no-play = 没有牌局。
book-no-entries = 没有记录。
book-no-such-entry = 账本里没有 { $tag }。
book-session-no-arguments = 没看懂“{ $word }”，这一场没有结束。要结束请单独发送 /session 。下一局会自动开始新的一场，以前的在 /history 里。
book-button-choose = 时间、游戏…
book-button-any-game = 不限游戏
book-button-now = 最近一场
book-button-stats = 统计
book-button-result = 结果、复盘

## Scores, history and statistics

book-scores-of = <b>比分</b> · { $what }
book-history = <b>记录</b>
book-history-of = <b>记录</b> · { $what }
book-ranking = <b>{ $game }</b>（{ $counted }）
book-more-games = 还有 { $count } 个游戏没列出。在 /scores 后面写上游戏名就能看。
book-chart-title = { $game }：{ $counted }
book-chart-sessions = 场数
book-stats = <b>{ $what }</b>
book-stats-place = 实力分 { $rating }，{ $count } 人中排第 { $rank }
book-stats-note = <i>实力分 0 是这里的平均水平。它看胜局和输赢，也考虑搭档和对手的强弱，打得少时接近 0。按最近 { $hands } 局计算。</i>
book-rivals-first = <b>两人对战</b> · { $period }
    请点第一位玩家。
book-rivals-second = <b>{ $name }</b> 和谁比？
book-versus = <b>{ $one } 对 { $other }</b> · { $period }
book-versus-never = 两人没有同桌打过。
book-versus-wins = { $name }：赢 { $wins } 局
book-versus-player = { $name }：赢 { $wins } 局 · 占上风 { $ahead } 局 · 输赢 { $net }
book-button-versus = 两人对战…
book-button-everyone = 所有人

## One person's groups

book-mine = 你的群
book-mine-total = <b>所有群合计</b>
book-mine-session = 第 { $number } 场，{ $day }
book-mine-not-played = 你没有上场。
book-mine-owed = 你应收 { $amount }
book-mine-owe = 你应付 { $amount }
book-mine-square = 你收支两清。

## Seasons

book-seasons = <b>赛季</b>
book-season-none = <b>还没有赛季</b>
    赛季是一段有名字的联赛。从开始到结束的牌局都算在内，结束时评出冠军。
book-season-question = 这个赛季叫什么？请回复名字。
book-season-example = 秋季赛
book-season-unknown = 没有叫“{ $name }”的赛季。要开始这个赛季吗？
book-season-started =
    🏁 { $name } 开始了赛季<b>{ $season }</b>。从现在起的牌局都算。
    想把之前的也算上，可以发送 <code>/season 从10月1日</code>。
book-season-open = <b>{ $name }</b> · { $first } 起
book-season-ended = <b>{ $name }</b> · { $first } 至 { $last }
book-season-running = “{ $name }”还在进行。请先用 /season 结束 来结束它。
book-season-over = “{ $name }”已经结束了。
book-season-not-that = 最近的赛季是“{ $name }”，不是“{ $word }”。没有改动。
book-season-not-yours = 只有开始这个赛季的 { $name } 或管理员能改。
book-season-bad-name = 赛季要有名字，最多 { $most } 个字。
book-season-name-taken = 已经有叫“{ $name }”的赛季了，请换个名字。
book-season-too-many = 这个群已经有 { $most } 个赛季，不能再多了。
book-season-future = 赛季不能从还没到的日子算起。
book-season-same-start = 赛季已经是从那时算起，或是从上个赛季结束时算起。
book-season-which-day = “{ $word }”不是一个明确的日期。请这样写： /season 从10月1日
book-button-season-new = 新赛季…
book-button-season-start = 开始
book-button-season-end = 结束赛季
book-button-season-tonight = 把这一场也算上
book-button-season-table = 排行榜
book-button-seasons = 所有赛季
book-season-reply = 可以回复“结束”，“从”加日期，或“改名”加名字。
book-mine-which = 看哪个群的统计？
