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
        [H] 红桃
        [C] 梅花
        [D] 方块
        [NT] 无主
       *[T] 主牌
    }
shengji-side = { $first }、{ $second }
shengji-comma = 、
shengji-joker-level = 王
shengji-ordinal = 第{ $ordinal }张
shengji-called = { $ordinal }{ $card }

shengji-picture-joker = { $which ->
        [big] 大王
       *[little] 小王
    }
shengji-picture-trump = { $suit ->
        [S] 黑桃主
        [H] 红桃主
        [C] 梅花主
        [D] 方块主
        [NT] 无主
       *[none] 还没亮主
    }，打 { $level }
shengji-picture-dealers = 庄家打 { $level }
shengji-picture-attackers = 闲家打 { $level }
shengji-picture-first-deal = 第一局：谁亮主谁坐庄
shengji-picture-points = 闲家得分
shengji-picture-others = 其他人
shengji-picture-friends = 庄家一方
shengji-picture-seat-note = 打{ $level }{ $points ->
        [0] { "" }
       *[other] { " " }· { $points }分
    }
shengji-picture-call = 朋友：{ $ordinal }{ $rank }
shengji-picture-played = 已出 { $count } 张
shengji-picture-phase = { $phase ->
        [declaring] 亮主
        [countering] 炒底
       *[burying] 扣底
    }
shengji-picture-jokers-only = 只有王是主牌
shengji-picture-dealer = 庄
shengji-picture-seat = { $number }号位
shengji-picture-dealt = 已发 { $count } 张，共 { $total } 张
shengji-picture-declared = 亮主
shengji-picture-declarer = { $name } 亮主
shengji-picture-turned = 无人亮主，翻底定主
shengji-picture-kitty = 底牌
shengji-picture-picked-up = 原底牌
shengji-picture-worth = { $points }分
shengji-picture-winning = { $points ->
        [0] 最大
       *[other] 最大 { $points }分
    }
shengji-picture-throw = { $name } 甩牌失败{ $fine ->
        [0] { "" }
       *[other] ，罚 { $fine } 分
    }，收回 { $cards }
shengji-picture-revoke = { $name } 出错牌，罚 { $fine } 分
shengji-picture-first-trick = 第一轮
shengji-picture-last-trick = 最后一轮
shengji-picture-previous = 上一轮

shengji-status-declaring = 正在亮主，已发 { $count }/{ $total } 张。
shengji-status-declare = <b>要亮主吗？</b>已发 { $count }/{ $total } 张。
shengji-status-only-pass = <b>没有可亮的牌，请点“不亮”。</b>已发 { $count }/{ $total } 张。
shengji-status-declared = 你亮了 { $cards }，等其他人。
shengji-status-passed = 你没亮，等其他人。已发 { $count }/{ $total } 张。
shengji-status-bury = <b>你坐庄，请扣 { $count } 张底牌。</b>
shengji-status-bury-again = <b>你炒了底，请扣 { $count } 张底牌。</b>
shengji-status-counter = { $count ->
        [0] <b>没有能炒底的牌，请点“不亮”。</b>
       *[other] <b>要反主炒底吗？</b>
    }
shengji-status-call = <b>请叫 { $count } 个朋友。</b>谁打出你叫的牌，谁就和你一伙。
shengji-status-waiting = <b>{ $name }</b> { $phase ->
        [countering] 正在考虑炒不炒底。
        [calling] 正在叫朋友。
       *[burying] 正在扣底。
    }
shengji-status-lead = <b>轮到你先出。</b>
shengji-status-leading = 等 <b>{ $name }</b> 先出。
shengji-status-follow = <b>轮到你了：</b>跟 { $cards }
shengji-status-following = 等 <b>{ $name }</b> 跟 { $cards }
shengji-status-over = 这一局打完了。

shengji-text-side = { $role ->
        [dealers] 庄家方：{ $side }，打 { $level }
        [attackers] 闲家方：{ $side }，打 { $level }
       *[none] { $side }：打 { $level }
    }
shengji-text-dealer = 坐庄：{ $name }
shengji-text-points = 闲家得分：<b>{ $points }</b>/{ $target }
shengji-text-others-points = 庄家一方以外暂得：<b>{ $points }</b>/{ $target }
shengji-text-player = { $name }{ $role ->
        [dealers] （庄家方）
        [attackers] （闲家）
       *[none] { "" }
    }：打 { $level }，得 { $points } 分
shengji-text-calls = 🤝 朋友牌：{ $calls }
shengji-text-call-open = { $call }（已出 { $count } 张）
shengji-text-call-answered = { $call }（{ $name } 打出）
shengji-text-declared = { $name } 亮 { $cards }
shengji-text-turned = 无人亮主，翻底牌 { $card } 定主。
shengji-text-trick = <b>本轮</b>（{ $points } 分，{ $name } 最大）
shengji-text-play = { $name }：{ $cards }
shengji-text-previous = <b>上一轮</b>（{ $points } 分，{ $name } 最大）{ $plays }
shengji-text-throw = ⚠️ { $name } 甩 { $shown } 失败，只能出 { $led }{ $fine ->
        [0] 。
       *[other] ，罚 { $fine } 分。
    }
shengji-text-revoke = ⚠️ { $name } 出错牌，少跟了 { $count } 张，罚 { $fine } 分后重出。
shengji-text-kitty = 底牌（{ $points } 分）：{ $cards }
shengji-text-hand = <b>你的手牌</b>（{ $count } 张）
shengji-text-trumps = 主牌：{ $cards }

shengji-key-pass = 不亮
shengji-key-declare = 亮 { $cards }
shengji-key-bury = 扣 { $cards }
shengji-key-change = 换几张…
shengji-key-call = 叫 { $calls }
shengji-key-change-call = 叫别的牌…
shengji-key-play = 出 { $cards }
shengji-key-play-many = 出这 { $count } 张（{ $points } 分）
shengji-key-throw = 甩牌…
shengji-key-other = 自选…
shengji-key-ahead = 提前选牌…
shengji-key-chosen = { $count ->
        [0] 先选好要出的牌
       *[other] 准备出 { $cards }
    }
shengji-key-any = 请选同一门的牌
shengji-key-more = 还要选 { $count } 张
shengji-key-fewer = 多选了 { $count } 张
shengji-key-clear = 重选
shengji-key-back = 返回
shengji-tap-ahead = 先选好牌，轮到你时点一下就能出。
shengji-tap-selected = { $count ->
        [0] 还没选牌
       *[other] 已选 { $count } 张：{ $cards }
    }
shengji-tap-unplayable = 这一轮不能出 { $card }。
shengji-tap-selection-lost = 刚才选的牌已清空，请重新选。
shengji-tap-no-selecting = 现在不用选牌。
shengji-tap-throw = 这手牌不一定甩得出去。只要有人管得住其中一部分，你就只能出那一部分{ $penalty ->
        [beating] ，而且别人每有一张大牌罚 { $fine } 分。
        [returned] ，而且每收回一张罚 { $fine } 分。
       *[none] ，其余的牌大家也都看见了，但不罚分。
    }
shengji-tap-hint = { $move }：{ $reason }
shengji-tap-lonely-call = 别人打不出{ $call }，这样叫你这一方会少一个人。

shengji-hint-declare = 亮{ $suit }，你有 { $count } 张主牌。
shengji-hint-no-declaration = 手里没有能亮的牌。
shengji-hint-wait = 这手牌现在亮主不划算。
shengji-hint-bury-void = 扣绝{ $suit }，以后可以毙；底里有 { $points } 分。
shengji-hint-bury-low = 这几张最用不上；底里有 { $points } 分。
shengji-hint-call = 拿着这种大牌的人容易上手，会早早亮明身份。
shengji-hint-join = 打出被叫的牌，你就是庄家的朋友了。
shengji-hint-forced = 只能这样出。
shengji-hint-throw = { $suit }里没人管得住，可以甩。
shengji-hint-cash = 这已经是{ $suit }里最大的了。
shengji-hint-partner-ruffs = 队友没有{ $suit }了，可以让队友毙。
shengji-hint-strong-shape = { $count ->
        [1] 对子不容易被管住。
       *[other] { $count } 连对的拖拉机很难被管住。
    }
shengji-hint-wide-shape = { $count } 张相同的牌很难被管住。
shengji-hint-draw-trumps = 吊主，还有 { $count } 张主牌没露面。
shengji-hint-risky-throw = 这手{ $suit }甩牌可能失败，但值得一试。
shengji-hint-force-out = 要么赢下这一轮，要么逼出更大的牌。
shengji-hint-lead-low = 先出小牌，大牌留到后面。
shengji-hint-feed = 这一轮队友多半最大，给队友加 { $points } 分。
shengji-hint-take = { $points ->
        [0] 先管住，争取上手。
       *[other] 先管住，这一轮有 { $points } 分。
    }
shengji-hint-ruff = { $points ->
        [0] 毙了好上手。
       *[other] 毙掉，拿下 { $points } 分。
    }
shengji-hint-empty-suit = 垫光{ $suit }，以后就能毙。
shengji-hint-keep = 这不是最小的出法，但留下的牌更好。
shengji-hint-save = 队友最大，好牌先留着。
shengji-hint-duck = 这一轮管不住或不值得管，垫最没用的牌。

shengji-result-title = { $side ->
        [dealers] 庄家保庄
       *[attackers] 闲家上台
    }
shengji-result-gain = { $side ->
        [dealers] { $count ->
            [0] 不升级
           *[other] 升 { $count } 级
        }
       *[attackers] 下一局坐庄{ $count ->
            [0] ，不升级
           *[other] ，升 { $count } 级
        }
    }
shengji-result-stopped = { $gain }（{ $level } 必打）
shengji-result-past-last = 打过 { $last }，赢得整场比赛
shengji-result-you-won = 🎉 <b>你赢了！</b>
shengji-result-you-won-the-deal = <b>你赢了这一局，但没赢下整场。</b>
shengji-result-you-lost = <b>你输了。</b>
shengji-result-deal = <b>{ $title }：{ $side }。</b>{ $detail }。
shengji-result-match = 🏆 <b>{ $side } { $count ->
        [1] 赢得
       *[other] 一起赢得
    }整场比赛！</b>{ $title }。
shengji-result-level = { $side }：{ $old } → <b>{ $new }</b>
shengji-result-final = <b>最终级数</b>
shengji-result-level-past = { $side }：从 { $old } 打过了 { $last }
shengji-reason-held = 闲家要 { $target } 分才能上台。{ $row ->
        [nothing] 一分没得
       *[under] 不到 { $limit } 分
    }，按规则庄家升 { $count } 级。
shengji-reason-reached = 闲家满 { $target } 分上台，每多 { $step } 分升 1 级：多了 { $over } 分，{ $count ->
        [0] 不够升级
       *[other] 按规则升 { $count } 级
    }。
shengji-reason-short = 庄家一方少了朋友还打赢，多升 1 级。
shengji-reason-jack = 打 J 时被 J 抠底，庄家一方打 J 的人退回 2。
shengji-count-line = { $label }：{ $points }
shengji-count-tricks = 抓分
shengji-count-kitty = { $multiplier ->
        [0] 庄家保底（底牌 { $points } 分）
       *[other] 抠底（{ $points } 分 × { $multiplier }）
    }
shengji-count-dealers-fined = 庄家罚分
shengji-count-attackers-fined = 闲家罚分
shengji-count-total = 闲家总分
shengji-standing-first = 新的一场从 { $level } 打起，{ $count ->
        [1] 谁亮主谁坐庄。
       *[other] 亮主的一方坐庄。
    }
shengji-standing-next = 下一局 { $side } { $count ->
        [1] 坐庄
       *[other] 一方坐庄
    }，打 { $level }。
shengji-replay-start = 开始发牌。
shengji-replay-all-dealt = 这一级不亮主，牌一次发完。
shengji-replay-counter = { $name } 用 { $cards } 炒底。
shengji-replay-call = { $name } 叫 { $calls }
shengji-replay-friend = 🤝 { $name } 是庄家的朋友。
shengji-replay-pass = { $names } { $count ->
        [1] 不亮
       *[other] 都不亮
    }
shengji-replay-all-pass = 大家都不亮。
shengji-replay-stands = 以 { $name } 亮的 { $cards } 为准。
shengji-replay-dealt = 继续发牌，每人已有 { $count } 张。
shengji-replay-picks-up = { $name } 坐庄，拿起底牌。
shengji-replay-bury = { $name } 扣 { $cards }
shengji-replay-play = { $name } 出 { $cards }
shengji-replay-won = 这一轮 { $name } 最大，有 { $points } 分。
shengji-replay-hands = <b>各家手牌</b>

shengji-reading = <i>† 成文规则没写或写得不清楚，这是我们的理解。</i>
shengji-page-cards =
    <b>牌与两方</b>
    四到八人都能打，这几页按 { $seats } 人写：用 { $decks } 副牌，带大小王。{ $partners ->
        [called] 庄家叫牌找朋友
       *[fixed] 隔位而坐的是一伙
    }：一方是<b>庄家</b>，另一方是<b>闲家</b>，闲家要抓够 { $target } 分。5 算 5 分，10 和 K 各算 10 分，一共 { $points } 分。

    { $partners ->
        [called] 每人
       *[fixed] 两方
    }各有<b>级数</b>，从 { $start_level } 打起。每局打庄家的级数。

    <b>主牌</b>从大到小：大王、小王、主级牌、副级牌，然后是主花色的其他牌。主牌算同一门，图里带金色底边。

    两张完全相同的牌是<b>对子</b>。同一门里大小相连的对子是<b>拖拉机</b>†：打 7 时，♠︎88 66 也算。
shengji-page-declaring =
    <b>亮主与扣底</b>
    每人 { $hand } 张，分 { $batches } 张三次发。每发一次，大家各自暗中选择亮或不亮†。最大的算数；一样大时，先摸到的算数。

    { $declarations ->
        [single] 用一张级牌亮主†，它的花色就是主。
       *[pairs] 亮主从小到大：一张级牌、一对级牌、一对小王、一对大王。亮王就是打无主。
    }{ $overcalls ->
        [yes] { $declarations ->
            [single] 虽然允许反主，但单张级牌一样大，反不了，剩下的牌一次发完。
           *[pairs] 更大的牌可以反别人的主；自己亮的主可以用同一张牌加固。
        }
       *[no] 不能反主†，亮主后剩下的牌一次发完。
    }如果没人亮主，就翻底牌，第一张不是王的牌定主†。

    第一局谁亮主谁<b>坐庄</b>†。{ $partners ->
        [called] 以后各局，由上一局庄家之后第一个赢的人坐庄。
       *[fixed] { $next_dealer ->
            [declarer] 以后各局，庄家方亮主就由亮主的人坐庄，闲家亮主则由其下家坐庄。
           *[rotation] 以后各局，庄家赢了由下一位队友坐庄，输了由下家坐庄。
        }
    }坐庄的人拿起 { $kitty } 张<b>底牌</b>，任意扣回 { $kitty } 张，然后先出牌。
shengji-page-tricks =
    <b>出牌</b>
    首家可以出单张、对子、拖拉机，也可以甩牌，但必须是同一门。其他人出同样的张数，有这一门就必须跟。

    { $follow_shape ->
        [yes] 有拖拉机要尽量跟拖拉机，有对子必须跟对子。
       *[no] 不要求对子跟对子，也不要求拖拉机跟拖拉机。
    }

    要管住别人，牌型必须和首家相同，而且全是这一门，或者全是主牌（<b>毙</b>）。主牌大过副牌；一样大时先出的大。最大的一家下一轮先出；闲家最大，这一轮的分就归闲家。

    { $revokes ->
        [penalty] 有牌不跟算<b>出错牌</b>，每少跟一张罚 { $fine } 分，然后重出†。
       *[refuse] 有牌不跟是出不去的，会提示原因。
    }
shengji-page-throws =
    <b>甩牌</b>
    把同一门的几手牌一起出叫<b>甩牌</b>，比如 ♠︎A KK。要和其他各家的手牌比，对家也算†。{ $throw_check ->
        [card] 别人这一门里只要有一张牌大过某一部分最小的那张，就算管得住。
       *[part] 单张比单张，对子比对子，拖拉机比同样长的拖拉机。
    }

    有一部分被管住就算甩牌失败，只能出被管住的最小那部分，其余的牌大家都看见了†。{ $throw_penalty ->
        [beating] 别人手里每有一张管得住的牌，罚 { $fine } 分。
        [returned] 每收回一张牌，罚 { $fine } 分。
       *[none] 不罚分。
    }

    甩成的牌只能用同样牌型的主牌来毙。几家都毙时，只比首家牌里最长的那部分†。
shengji-page-levels =
    <b>计分与升级</b>
    闲家最后一轮最大就是<b>抠底</b>，底牌的分{ $kitty_multiplier ->
        [double] 按两倍算。
       *[shape] 按首家的牌型翻倍：单张 2 倍，对子 4 倍，两连对 8 倍，三连对 12 倍。
    }庄家的罚分加给闲家，闲家的罚分从得分里扣。

    0 分或以下（大光）：庄家升 { $shut_out } 级
    5 到 { $below_half } 分（小光）：庄家升 { $under_half } 级
    { $half } 到 { $below_target } 分：庄家升 { $under_target } 级
    { $target } 分或以上†：闲家上台，每多 { $step } 分升 1 级

    { $stops ->
        [ace] A 必打：升到 A 就停，坐庄打赢才能过。打过 { $last } 就赢得整场比赛。
        [points] 5、10、K、A 必打：升到就停，坐庄打赢才能往上升。打过 { $last } 就赢得整场比赛。
       *[none] 先打过 { $last } 的一方赢得整场比赛。
    }
shengji-batches = { $first }、{ $second }、{ $third }
shengji-size = { $seats } 人：{ $decks } 副牌，每人 { $hand } 张，底牌 { $kitty } 张，{ $target } 分上台，每多 { $step } 分升 1 级
shengji-page-sizes =
    <b>五到八人</b>
    其他各页的数字都按 { $seats } 人算。
    { $sizes }

    庄家升级的三档是：0 分或以下、不到上台分的一半、不到上台分。六人或八人固定搭档时隔位而坐；五人或七人总是找朋友。

    三张或四张相同的牌可以像对子一样出，也能连成拖拉机，如 555 666。牌型相同才管得住，所以 8888 管不住 66 55。{ $declarations ->
        [pairs] 亮主时，张数多的可以反张数少的。
       *[single] { "" }
    }{ $follow_shape ->
        [yes] 跟牌时先跟拖拉机，再跟三张，然后跟对子†。{ $keep_triples ->
            [no] 首家出对子而你只有三张时，要拆开跟。
           *[yes] { "" }
        }
       *[no] { "" }
    }
shengji-page-friends =
    <b>找朋友</b>
    { $partners ->
        [called] 每一局都叫牌找朋友。
       *[fixed] 只有五人或七人时才找朋友。
    }扣底后庄家叫牌，每个朋友一张，比如“第1张♠︎A”：四五人叫一张，六七人叫两张，八人叫三张。不能叫主牌。

    按打出的先后数张数，庄家自己打的也算。谁打出被叫的那一张，谁就带着已得的分加入庄家一方†；在这之前不会透露是谁。庄家一方少了人还打赢，多升 1 级。

    各人有各人的级数，每局打庄家的级数。赢的人各升同样的级数，庄家之后第一个赢的人下一局坐庄。必打的级，要在打这一级的那局跟庄家一方打赢才能过†。
