# The score book: entries of every kind, periods, seasons and ratings.

book-kind-fine = 罰分
book-kind-payment = 付款
book-kind-expense = 分攤費用
book-kind-debt = 舊帳
book-kind-conversion = 換算
book-kind-stake = 補算金額
book-game-unnamed = 其他遊戲
book-headline = { $what }：{ $changes }
book-note-long = 備註太長了，最多 { $most } 個字。沒有記帳。
book-day-future = { $day } 還沒到。沒有記帳。
book-correct-same = { $tag } 本來就是這樣記的，沒有改動。
book-correct-other-kind = { $tag } 是另一類記錄。請先撤銷它，再記新的。
book-button-fix-or-undo = 更正或撤銷
book-export-no-arguments = 不能只匯出「{ $word }」。請單獨傳 /export 匯出整本帳，再在試算表裡篩選。
book-taken-back = ↩️ <b>{ $name } 撤回了對 { $old } 的更正。</b>已恢復原樣，現在是 { $tag }。
book-taken-back-already = { $name } 已經撤回了那次更正。這次沒有改動。
book-taken-back-short = 更正已撤回。
book-take-back-not-yours = 只有收款的 { $name } 能撤回這次更正。
book-button-take-back = 撤回更正

command-undo = 撤銷上一筆紀錄
command-history = 以往的紀錄，可依時間、遊戲或玩家查
command-stats = 勝率、實力分和兩人對戰
command-season = 賽季：排行榜和冠軍

## Periods and games

book-period-all = 全部時間
book-period-month = { $year } 年 { $month } 月
book-period-this = { $unit ->
        [day] 今天
        [week] 本週
        [month] 本月
       *[year] 今年
    }
book-period-last = { $unit ->
        [week] 上週
        [month] 上個月
       *[year] 去年
    }
book-counted = { $unit ->
        [levels] 所升級數
        [points] 分數
       *[tai] 台數
    }
book-entry-stake = 每{ $unit ->
        [levels] 級
        [points] 分
       *[tai] 台
    } { $stake }。
book-stats-hands = { $hands } 局 · 勝率 { $rate }% · { $unit ->
        [levels] 升級
       *[tai] 輸贏
    } { $net }
book-stats-wins = { $unit ->
        [levels] 贏時平均升 { $mean } 級，最多 { $best } 級
        [tai] 平均胡 { $mean } 台，最大 { $best } 台
       *[points] 平均贏 { $mean }，最多 { $best }
    }
book-versus-opponents = 當對手 { $hands } 局
book-versus-partners = 當搭檔 { $hands } 局，贏 { $wins } 局
book-season-by = { $name } { $what ->
        [ended] 結束了賽季。
       *[changed] 修改了賽季。
    }
book-champion = 🏆 { $game }{ $count ->
        [1] 冠軍
       *[other] 並列冠軍
    }：<b>{ $names }</b>
book-period-year = { $year } 年
book-period-between = { $first } 至 { $last }
book-period-until = 截至 { $last }
book-choose =
    <b>看哪段時間、哪個遊戲？</b>
    其他時間請直接回覆，比如 <code>十月</code>、<code>2025</code> 或 <code>10月1日到11月15日</code>。時區：{ $zone }。
book-selection-refused =
    { $cause }
    比如：本月、十月、2025、10月1日到11月15日、麻將，或在兩個名字中間寫「對」。
book-selection-unknown = 「{ $word }」不是我認得的時間、遊戲或玩家。
book-selection-no-period = 「{ $word }」不是一段時間。請檢查日期是否存在，早的是否寫在前面。
book-selection-too-many = 最多寫一個遊戲，一位玩家或兩位不同的玩家。
book-selection-no-season = 還沒有這樣的賽季。請看 /season 。
book-no-play = 沒有牌局。
book-no-entries = 沒有紀錄。
book-no-such-entry = 帳本裡沒有 { $tag }。
book-session-no-arguments = 沒看懂「{ $word }」，這一場沒有結束。要結束請單獨傳 /session 。下一局會自動開始新的一場，以前的在 /history 裡。
book-button-choose = 時間、遊戲…
book-button-any-game = 不限遊戲
book-button-now = 最近一場
book-button-stats = 統計
book-button-result = 結果、覆盤

## Scores, history and statistics

book-scores-of = <b>比分</b> · { $what }
book-history = <b>紀錄</b>
book-history-of = <b>紀錄</b> · { $what }
book-ranking = <b>{ $game }</b>（{ $counted }）
book-more-games = 還有 { $count } 個遊戲沒列出。在 /scores 後面寫上遊戲名就能看。
book-chart-title = { $game }：{ $counted }
book-chart-sessions = 場數
book-stats = <b>{ $what }</b>
book-stats-place = 實力分 { $rating }，{ $count } 人中排第 { $rank }
book-stats-note = <i>實力分 0 是這裡的平均水準。它看勝局和輸贏，也考慮搭檔和對手的強弱，打得少時接近 0。依最近 { $hands } 局計算。</i>
book-rivals-first = <b>兩人對戰</b> · { $period }
    請按第一位玩家。
book-rivals-second = <b>{ $name }</b> 和誰比？
book-versus = <b>{ $one } 對 { $other }</b> · { $period }
book-versus-never = 兩人沒有同桌打過。
book-versus-wins = { $name }：贏 { $wins } 局
book-versus-player = { $name }：贏 { $wins } 局 · 佔上風 { $ahead } 局 · 輸贏 { $net }
book-button-versus = 兩人對戰…
book-button-everyone = 所有人

## One person's groups

book-mine = 你的群組
book-mine-total = <b>所有群組合計</b>
book-mine-session = 第 { $number } 場，{ $day }
book-mine-not-played = 你沒有上場。
book-mine-owed = 你應收 { $amount }
book-mine-owe = 你應付 { $amount }
book-mine-square = 你收支兩清。

## Seasons

book-seasons = <b>賽季</b>
book-season-none = <b>還沒有賽季</b>
    賽季是一段有名字的聯賽。從開始到結束的牌局都算在內，結束時評出冠軍。
book-season-question = 這個賽季叫什麼？請回覆名字。
book-season-example = 秋季賽
book-season-unknown = 沒有叫「{ $name }」的賽季。要開始這個賽季嗎？
book-season-started =
    🏁 { $name } 開始了賽季<b>{ $season }</b>。從現在起的牌局都算。
    想把之前的也算上，可以傳 <code>/season 從10月1日</code>。
book-season-open = <b>{ $name }</b> · { $first } 起
book-season-ended = <b>{ $name }</b> · { $first } 至 { $last }
book-season-running = 「{ $name }」還在進行。請先用 /season 結束 來結束它。
book-season-over = 「{ $name }」已經結束了。
book-season-not-that = 最近的賽季是「{ $name }」，不是「{ $word }」。沒有改動。
book-season-not-yours = 只有開始這個賽季的 { $name } 或管理員能改。
book-season-bad-name = 賽季要有名字，最多 { $most } 個字。
book-season-name-taken = 已經有叫「{ $name }」的賽季了，請換個名字。
book-season-too-many = 這個群組已經有 { $most } 個賽季，不能再多了。
book-season-future = 賽季不能從還沒到的日子算起。
book-season-same-start = 賽季已經是從那時算起，或是從上個賽季結束時算起。
book-season-which-day = 「{ $word }」不是一個明確的日期。請這樣寫： /season 從10月1日
book-button-season-new = 新賽季…
book-button-season-start = 開始
book-button-season-end = 結束賽季
book-button-season-tonight = 把這一場也算上
book-button-season-table = 排行榜
book-button-seasons = 所有賽季
book-season-reply = 可以回覆「結束」，「從」加日期，或「改名」加名字。
book-mine-which = 看哪個群組的統計？
