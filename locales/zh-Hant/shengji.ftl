shengji-joker = { $which ->
        [big] 大王
       *[little] 小王
    }
shengji-joker-key = { $which ->
        [big] 大王
       *[little] 小王
    }
shengji-suit = { $suit ->
        [S] 黑桃
        [H] 紅心
        [C] 梅花
        [D] 方塊
        [NT] 無主
       *[T] 主牌
    }
shengji-side = { $first }、{ $second }
shengji-comma = 、
shengji-joker-level = 王
shengji-ordinal = 第{ $ordinal }張
shengji-called = { $ordinal }{ $card }

shengji-picture-joker = { $which ->
        [big] 大王
       *[little] 小王
    }
shengji-picture-trump = { $suit ->
        [S] 黑桃主
        [H] 紅心主
        [C] 梅花主
        [D] 方塊主
        [NT] 無主
       *[none] 還沒亮主
    }，打 { $level }
shengji-picture-dealers = 莊家打 { $level }
shengji-picture-attackers = 閒家打 { $level }
shengji-picture-first-deal = 第一局：誰亮主誰坐莊
shengji-picture-points = 閒家得分
shengji-picture-others = 其他人
shengji-picture-friends = 莊家一方
shengji-picture-seat-note = 打{ $level }{ $points ->
        [0] { "" }
       *[other] { " " }· { $points }分
    }
shengji-picture-call = 朋友：{ $ordinal }{ $rank }
shengji-picture-played = 已出 { $count } 張
shengji-picture-phase = { $phase ->
        [declaring] 亮主
        [countering] 炒底
       *[burying] 扣底
    }
shengji-picture-jokers-only = 只有王是主牌
shengji-picture-dealer = 莊
shengji-picture-seat = { $number }號位
shengji-picture-dealt = 已發 { $count } 張，共 { $total } 張
shengji-picture-declared = 亮主
shengji-picture-declarer = { $name } 亮主
shengji-picture-turned = 無人亮主，翻底定主
shengji-picture-kitty = 底牌
shengji-picture-picked-up = 原底牌
shengji-picture-worth = { $points }分
shengji-picture-winning = { $points ->
        [0] 最大
       *[other] 最大 { $points }分
    }
shengji-picture-throw = { $name } 甩牌失敗{ $fine ->
        [0] { "" }
       *[other] ，罰 { $fine } 分
    }，收回 { $cards }
shengji-picture-revoke = { $name } 出錯牌，罰 { $fine } 分
shengji-picture-first-trick = 第一輪
shengji-picture-last-trick = 最後一輪
shengji-picture-previous = 上一輪

shengji-status-declaring = 正在亮主，已發 { $count }/{ $total } 張。
shengji-status-declare = <b>要亮主嗎？</b>已發 { $count }/{ $total } 張。
shengji-status-only-pass = <b>沒有可亮的牌，請按「不亮」。</b>已發 { $count }/{ $total } 張。
shengji-status-declared = 你亮了 { $cards }，等其他人。
shengji-status-passed = 你沒亮，等其他人。已發 { $count }/{ $total } 張。
shengji-status-bury = <b>你坐莊，請扣 { $count } 張底牌。</b>
shengji-status-bury-again = <b>你炒了底，請扣 { $count } 張底牌。</b>
shengji-status-counter = { $count ->
        [0] <b>沒有能炒底的牌，請點「不亮」。</b>
       *[other] <b>要反主炒底嗎？</b>
    }
shengji-status-call = <b>請叫 { $count } 個朋友。</b>誰打出你叫的牌，誰就和你一夥。
shengji-status-waiting = <b>{ $name }</b> { $phase ->
        [countering] 正在考慮炒不炒底。
        [calling] 正在叫朋友。
       *[burying] 正在扣底。
    }
shengji-status-lead = <b>輪到你先出。</b>
shengji-status-leading = 等 <b>{ $name }</b> 先出。
shengji-status-follow = <b>輪到你了：</b>跟 { $cards }
shengji-status-following = 等 <b>{ $name }</b> 跟 { $cards }
shengji-status-over = 這一局打完了。

shengji-text-side = { $role ->
        [dealers] 莊家方：{ $side }，打 { $level }
        [attackers] 閒家方：{ $side }，打 { $level }
       *[none] { $side }：打 { $level }
    }
shengji-text-dealer = 坐莊：{ $name }
shengji-text-points = 閒家得分：<b>{ $points }</b>/{ $target }
shengji-text-others-points = 莊家一方以外暫得：<b>{ $points }</b>/{ $target }
shengji-text-player = { $name }{ $role ->
        [dealers] （莊家方）
        [attackers] （閒家）
       *[none] { "" }
    }：打 { $level }，得 { $points } 分
shengji-text-calls = 🤝 朋友牌：{ $calls }
shengji-text-call-open = { $call }（已出 { $count } 張）
shengji-text-call-answered = { $call }（{ $name } 打出）
shengji-text-declared = { $name } 亮 { $cards }
shengji-text-turned = 無人亮主，翻底牌 { $card } 定主。
shengji-text-trick = <b>本輪</b>（{ $points } 分，{ $name } 最大）
shengji-text-play = { $name }：{ $cards }
shengji-text-previous = <b>上一輪</b>（{ $points } 分，{ $name } 最大）{ $plays }
shengji-text-throw = ⚠️ { $name } 甩 { $shown } 失敗，只能出 { $led }{ $fine ->
        [0] 。
       *[other] ，罰 { $fine } 分。
    }
shengji-text-revoke = ⚠️ { $name } 出錯牌，少跟了 { $count } 張，罰 { $fine } 分後重出。
shengji-text-kitty = 底牌（{ $points } 分）：{ $cards }
shengji-text-hand = <b>你的手牌</b>（{ $count } 張）
shengji-text-trumps = 主牌：{ $cards }

shengji-key-pass = 不亮
shengji-key-declare = 亮 { $cards }
shengji-key-bury = 扣 { $cards }
shengji-key-change = 換幾張…
shengji-key-call = 叫 { $calls }
shengji-key-change-call = 叫別的牌…
shengji-key-play = 出 { $cards }
shengji-key-play-many = 出這 { $count } 張（{ $points } 分）
shengji-key-throw = 甩牌…
shengji-key-other = 自選…
shengji-key-ahead = 提前選牌…
shengji-key-chosen = { $count ->
        [0] 先選好要出的牌
       *[other] 準備出 { $cards }
    }
shengji-key-any = 請選同一門的牌
shengji-key-more = 還要選 { $count } 張
shengji-key-fewer = 多選了 { $count } 張
shengji-key-clear = 重選
shengji-key-back = 返回
shengji-tap-ahead = 先選好牌，輪到你時按一下就能出。
shengji-tap-selected = { $count ->
        [0] 還沒選牌
       *[other] 已選 { $count } 張：{ $cards }
    }
shengji-tap-unplayable = 這一輪不能出 { $card }。
shengji-tap-selection-lost = 剛才選的牌已清除，請重新選。
shengji-tap-no-selecting = 現在不用選牌。
shengji-tap-throw = 這手牌不一定甩得出去。只要有人管得住其中一部分，你就只能出那一部分{ $penalty ->
        [beating] ，而且別人每有一張大牌罰 { $fine } 分。
        [returned] ，而且每收回一張罰 { $fine } 分。
       *[none] ，其餘的牌大家也都看見了，但不罰分。
    }
shengji-tap-hint = { $move }：{ $reason }
shengji-tap-lonely-call = 別人打不出{ $call }，這樣叫你這一方會少一個人。

shengji-hint-declare = 亮{ $suit }，你有 { $count } 張主牌。
shengji-hint-no-declaration = 手裡沒有能亮的牌。
shengji-hint-wait = 這手牌現在亮主不划算。
shengji-hint-bury-void = 扣絕{ $suit }，以後可以斃；底裡有 { $points } 分。
shengji-hint-bury-low = 這幾張最用不上；底裡有 { $points } 分。
shengji-hint-call = 拿著這種大牌的人容易上手，會早早亮明身份。
shengji-hint-join = 打出被叫的牌，你就是莊家的朋友了。
shengji-hint-forced = 只能這樣出。
shengji-hint-throw = { $suit }裡沒人管得住，可以甩。
shengji-hint-cash = 這已經是{ $suit }裡最大的了。
shengji-hint-partner-ruffs = 隊友沒有{ $suit }了，可以讓隊友斃。
shengji-hint-strong-shape = { $count ->
        [1] 對子不容易被管住。
       *[other] { $count } 連對的拖拉機很難被管住。
    }
shengji-hint-wide-shape = { $count } 張相同的牌很難被管住。
shengji-hint-draw-trumps = 吊主，還有 { $count } 張主牌沒露面。
shengji-hint-risky-throw = 這手{ $suit }甩牌可能失敗，但值得一試。
shengji-hint-force-out = 不是贏下這一輪，就是逼出更大的牌。
shengji-hint-lead-low = 先出小牌，大牌留到後面。
shengji-hint-feed = 這一輪隊友多半最大，給隊友加 { $points } 分。
shengji-hint-take = { $points ->
        [0] 先管住，爭取上手。
       *[other] 先管住，這一輪有 { $points } 分。
    }
shengji-hint-ruff = { $points ->
        [0] 斃了好上手。
       *[other] 斃掉，拿下 { $points } 分。
    }
shengji-hint-empty-suit = 墊光{ $suit }，以後就能斃。
shengji-hint-keep = 這不是最小的出法，但留下的牌更好。
shengji-hint-save = 隊友最大，好牌先留著。
shengji-hint-duck = 這一輪管不住或不值得管，墊最沒用的牌。

shengji-result-title = { $side ->
        [dealers] 莊家保莊
       *[attackers] 閒家上台
    }
shengji-result-gain = { $side ->
        [dealers] { $count ->
            [0] 不升級
           *[other] 升 { $count } 級
        }
       *[attackers] 下一局坐莊{ $count ->
            [0] ，不升級
           *[other] ，升 { $count } 級
        }
    }
shengji-result-stopped = { $gain }（{ $level } 必打）
shengji-result-past-last = 打過 { $last }，贏得整場比賽
shengji-result-you-won = 🎉 <b>你贏了！</b>
shengji-result-you-won-the-deal = <b>你贏了這一局，但沒贏下整場。</b>
shengji-result-you-lost = <b>你輸了。</b>
shengji-result-deal = <b>{ $title }：{ $side }。</b>{ $detail }。
shengji-result-match = 🏆 <b>{ $side } { $count ->
        [1] 贏得
       *[other] 一起贏得
    }整場比賽！</b>{ $title }。
shengji-result-level = { $side }：{ $old } → <b>{ $new }</b>
shengji-result-final = <b>最終級數</b>
shengji-result-level-past = { $side }：從 { $old } 打過了 { $last }
shengji-reason-held = 閒家要 { $target } 分才能上台。{ $row ->
        [nothing] 一分沒得
       *[under] 不到 { $limit } 分
    }，按規則莊家升 { $count } 級。
shengji-reason-reached = 閒家滿 { $target } 分上台，每多 { $step } 分升 1 級：多了 { $over } 分，{ $count ->
        [0] 不夠升級
       *[other] 按規則升 { $count } 級
    }。
shengji-reason-short = 莊家一方少了朋友還打贏，多升 1 級。
shengji-reason-jack = 打 J 時被 J 摳底，莊家一方打 J 的人退回 2。
shengji-count-line = { $label }：{ $points }
shengji-count-tricks = 抓分
shengji-count-kitty = { $multiplier ->
        [0] 莊家保底（底牌 { $points } 分）
       *[other] 摳底（{ $points } 分 × { $multiplier }）
    }
shengji-count-dealers-fined = 莊家罰分
shengji-count-attackers-fined = 閒家罰分
shengji-count-total = 閒家總分
shengji-standing-first = 新的一場從 { $level } 打起，{ $count ->
        [1] 誰亮主誰坐莊。
       *[other] 亮主的一方坐莊。
    }
shengji-standing-next = 下一局 { $side } { $count ->
        [1] 坐莊
       *[other] 一方坐莊
    }，打 { $level }。
shengji-replay-start = 開始發牌。
shengji-replay-all-dealt = 這一級不亮主，牌一次發完。
shengji-replay-counter = { $name } 用 { $cards } 炒底。
shengji-replay-call = { $name } 叫 { $calls }
shengji-replay-friend = 🤝 { $name } 是莊家的朋友。
shengji-replay-pass = { $names } { $count ->
        [1] 不亮
       *[other] 都不亮
    }
shengji-replay-all-pass = 大家都不亮。
shengji-replay-stands = 以 { $name } 亮的 { $cards } 為準。
shengji-replay-dealt = 繼續發牌，每人已有 { $count } 張。
shengji-replay-picks-up = { $name } 坐莊，拿起底牌。
shengji-replay-bury = { $name } 扣 { $cards }
shengji-replay-play = { $name } 出 { $cards }
shengji-replay-won = 這一輪 { $name } 最大，有 { $points } 分。
shengji-replay-hands = <b>各家手牌</b>

shengji-reading = <i>† 成文規則沒寫或寫得不清楚，這是我們的理解。</i>
shengji-page-cards =
    <b>牌與兩方</b>
    四到八人都能打，這幾頁按 { $seats } 人寫：用 { $decks } 副牌，帶大小王。{ $partners ->
        [called] 莊家叫牌找朋友
       *[fixed] 隔位而坐的是一夥
    }：一方是<b>莊家</b>，另一方是<b>閒家</b>，閒家要抓夠 { $target } 分。5 算 5 分，10 和 K 各算 10 分，一共 { $points } 分。

    { $partners ->
        [called] 每人
       *[fixed] 兩方
    }各有<b>級數</b>，從 { $start_level } 打起。每局打莊家的級數。

    <b>主牌</b>從大到小：大王、小王、主級牌、副級牌，然後是主花色的其他牌。主牌算同一門，圖裡帶金色底邊。

    兩張完全相同的牌是<b>對子</b>。同一門裡大小相連的對子是<b>拖拉機</b>†：打 7 時，♠︎88 66 也算。
shengji-page-declaring =
    <b>亮主與扣底</b>
    每人 { $hand } 張，分 { $batches } 張三次發。每發一次，大家各自暗中選擇亮或不亮†。最大的算數；一樣大時，先摸到的算數。

    { $declarations ->
        [single] 用一張級牌亮主†，它的花色就是主。
       *[pairs] 亮主從小到大：一張級牌、一對級牌、一對小王、一對大王。亮王就是打無主。
    }{ $overcalls ->
        [yes] { $declarations ->
            [single] 雖然允許反主，但單張級牌一樣大，反不了，剩下的牌一次發完。
           *[pairs] 更大的牌可以反別人的主；自己亮的主可以用同一張牌加固。
        }
       *[no] 不能反主†，亮主後剩下的牌一次發完。
    }如果沒人亮主，就翻底牌，第一張不是王的牌定主†。

    第一局誰亮主誰<b>坐莊</b>†。{ $partners ->
        [called] 以後各局，由上一局莊家之後第一個贏的人坐莊。
       *[fixed] { $next_dealer ->
            [declarer] 以後各局，莊家方亮主就由亮主的人坐莊，閒家亮主則由其下家坐莊。
           *[rotation] 以後各局，莊家贏了由下一位隊友坐莊，輸了由下家坐莊。
        }
    }坐莊的人拿起 { $kitty } 張<b>底牌</b>，任意扣回 { $kitty } 張，然後先出牌。
shengji-page-tricks =
    <b>出牌</b>
    首家可以出單張、對子、拖拉機，也可以甩牌，但必須是同一門。其他人出同樣的張數，有這一門就必須跟。

    { $follow_shape ->
        [yes] 有拖拉機要儘量跟拖拉機，有對子必須跟對子。
       *[no] 不要求對子跟對子，也不要求拖拉機跟拖拉機。
    }

    要管住別人，牌型必須和首家相同，而且全是這一門，或者全是主牌（<b>斃</b>）。主牌大過副牌；一樣大時先出的大。最大的一家下一輪先出；閒家最大，這一輪的分就歸閒家。

    { $revokes ->
        [penalty] 有牌不跟算<b>出錯牌</b>，每少跟一張罰 { $fine } 分，然後重出†。
       *[refuse] 有牌不跟是出不去的，會提示原因。
    }
shengji-page-throws =
    <b>甩牌</b>
    把同一門的幾手牌一起出叫<b>甩牌</b>，比如 ♠︎A KK。要和其他各家的手牌比，對家也算†。{ $throw_check ->
        [card] 別人這一門裡只要有一張牌大過某一部分最小的那張，就算管得住。
       *[part] 單張比單張，對子比對子，拖拉機比同樣長的拖拉機。
    }

    有一部分被管住就算甩牌失敗，只能出被管住的最小那部分，其餘的牌大家都看見了†。{ $throw_penalty ->
        [beating] 別人手裡每有一張管得住的牌，罰 { $fine } 分。
        [returned] 每收回一張牌，罰 { $fine } 分。
       *[none] 不罰分。
    }

    甩成的牌只能用同樣牌型的主牌來斃。幾家都斃時，只比首家牌裡最長的那部分†。
shengji-page-levels =
    <b>計分與升級</b>
    閒家最後一輪最大就是<b>摳底</b>，底牌的分{ $kitty_multiplier ->
        [double] 按兩倍算。
       *[shape] 按首家的牌型翻倍：單張 2 倍，對子 4 倍，兩連對 8 倍，三連對 12 倍。
    }莊家的罰分加給閒家，閒家的罰分從得分里扣。

    0 分或以下（大光）：莊家升 { $shut_out } 級
    5 到 { $below_half } 分（小光）：莊家升 { $under_half } 級
    { $half } 到 { $below_target } 分：莊家升 { $under_target } 級
    { $target } 分或以上†：閒家上台，每多 { $step } 分升 1 級

    { $stops ->
        [ace] A 必打：升到 A 就停，坐莊打贏才能過。打過 { $last } 就贏得整場比賽。
        [points] 5、10、K、A 必打：升到就停，坐莊打贏才能往上升。打過 { $last } 就贏得整場比賽。
       *[none] 先打過 { $last } 的一方贏得整場比賽。
    }
shengji-batches = { $first }、{ $second }、{ $third }
shengji-size = { $seats } 人：{ $decks } 副牌，每人 { $hand } 張，底牌 { $kitty } 張，{ $target } 分上台，每多 { $step } 分升 1 級
shengji-page-sizes =
    <b>五到八人</b>
    其他各頁的數字都按 { $seats } 人算。
    { $sizes }

    莊家升級的三檔是：0 分或以下、不到上台分的一半、不到上台分。六人或八人固定搭檔時隔位而坐；五人或七人總是找朋友。

    三張或四張相同的牌可以像對子一樣出，也能連成拖拉機，如 555 666。牌型相同才管得住，所以 8888 管不住 66 55。{ $declarations ->
        [pairs] 亮主時，張數多的可以反張數少的。
       *[single] { "" }
    }{ $follow_shape ->
        [yes] 跟牌時先跟拖拉機，再跟三張，然後跟對子†。{ $keep_triples ->
            [no] 首家出對子而你只有三張時，要拆開跟。
           *[yes] { "" }
        }
       *[no] { "" }
    }
shengji-page-friends =
    <b>找朋友</b>
    { $partners ->
        [called] 每一局都叫牌找朋友。
       *[fixed] 只有五人或七人時才找朋友。
    }扣底後莊家叫牌，每個朋友一張，比如「第1張♠︎A」：四五人叫一張，六七人叫兩張，八人叫三張。不能叫主牌。

    按打出的先後數張數，莊家自己打的也算。誰打出被叫的那一張，誰就帶著已得的分加入莊家一方†；在這之前不會透露是誰。莊家一方少了人還打贏，多升 1 級。

    各人有各人的級數，每局打莊家的級數。贏的人各升同樣的級數，莊家之後第一個贏的人下一局坐莊。必打的級，要在打這一級的那局跟莊家一方打贏才能過†。
