shengji-name = 升级
shengji-preset-eighty = 八十分
shengji-preset-standard = 标准升级
shengji-preset-friends = 找朋友

shengji-section-declaring = 亮主
shengji-section-play = 出牌
shengji-section-levels = 计分与升级
shengji-rule-declarations = 亮主用牌
shengji-choice-declarations-single = 单张级牌
shengji-choice-declarations-pairs = 单张、对子或对王
shengji-rule-overcalls = 反主
shengji-rule-next_dealer = 谁坐庄
shengji-choice-next_dealer-declarer = 看谁亮主
shengji-choice-next_dealer-rotation = 轮流坐庄
shengji-rule-follow_shape = 有对必跟
shengji-rule-revokes = 出错牌
shengji-choice-revokes-refuse = 不许出
shengji-choice-revokes-penalty = 罚分
shengji-rule-throw_check = 甩牌比法
shengji-choice-throw_check-part = 按牌型比
shengji-choice-throw_check-card = 按单张比
shengji-rule-throw_penalty = 甩错罚分
shengji-choice-throw_penalty-beating = 每张大牌罚10分
shengji-choice-throw_penalty-returned = 每收回一张罚10分
shengji-choice-throw_penalty-none = 不罚
shengji-rule-kitty_multiplier = 抠底倍数
shengji-choice-kitty_multiplier-double = 一律两倍
shengji-choice-kitty_multiplier-shape = 按牌型翻倍
shengji-rule-dealer_gains = 庄家升级
shengji-choice-dealer_gains-5-3-1 = 升5、3、1级
shengji-choice-dealer_gains-3-2-1 = 升3、2、1级
shengji-rule-attacker_step = 闲家每级分数
shengji-rule-stops = 必打
shengji-choice-stops-none = 没有
shengji-choice-stops-ace = A
shengji-choice-stops-points = 5、10、K、A
shengji-rule-start_level = 从几打起
shengji-choice-start_level-2 = 2
shengji-choice-start_level-3 = 3
shengji-choice-start_level-4 = 4
shengji-choice-start_level-5 = 5
shengji-choice-start_level-6 = 6
shengji-choice-start_level-7 = 7
shengji-choice-start_level-8 = 8
shengji-choice-start_level-9 = 9
shengji-choice-start_level-10 = 10
shengji-choice-start_level-J = J
shengji-choice-start_level-Q = Q
shengji-choice-start_level-K = K
shengji-choice-start_level-A = A
shengji-rule-partners = 怎么分边
shengji-choice-partners-fixed = 固定搭档
shengji-choice-partners-called = 叫牌找朋友
shengji-rule-own_overcall = 自反
shengji-rule-rebury = 炒底
shengji-rule-level_gap = 拖拉机不跨级牌
shengji-rule-keep_triples = 三张不必拆
shengji-rule-joker_level = 过 A 再打王
shengji-rule-jack_drop = J 到底
shengji-about-partners = 固定搭档是隔位而坐、同升同级；找朋友是庄家叫牌，谁打出谁就是庄家一方；五人或七人总是找朋友。
shengji-about-own_overcall = 可以用更大的牌反自己亮的主。
shengji-about-rebury = 允许对子亮主时，扣底后其他人可以依次反主，拿起底牌重扣；庄家不变，仍由庄家先出。
shengji-about-level_gap = 拖拉机不能跨过级牌：打 7 时，88 66 只算两对。
shengji-about-keep_triples = 首家没出三张或四张相同的牌时，不必拆自己的三张或四张去跟。
shengji-about-joker_level = 打过 A 还要再打一级“王”：不亮主，只有大小王是主牌，轮流坐庄。
shengji-about-jack_drop = 打 J 时，闲家用 J 抠底并且上台，庄家一方正在打 J 的人退回 2。

shengji-illegal-over = 这一局已经打完了。
shengji-illegal-not-your-turn = 还没轮到你。
shengji-illegal-answered = 这一轮你已经选过了。
shengji-illegal-wrong-move = { $phase ->
        [declaring] 请先亮主，或者不亮。
        [burying] 请先扣底。
        [countering] 请先决定炒不炒底。
        [calling] 请先叫朋友。
       *[playing] 现在该出牌了。
    }
shengji-illegal-not-held = 手里没有 { $card }，或者张数不够。
shengji-illegal-no-declaration = { $kinds ->
        [single] 要用一张 { $level } 亮主。
       *[pairs] 要用一张或几张相同的 { $level }，或者至少两张相同的王亮主。
    }
shengji-illegal-own-declaration = 自己亮的主不能反，只能用同一张牌加固。
shengji-illegal-weak-declaration = 要比已亮的牌更大才能反主。
shengji-illegal-bury-size = 扣底要 { $count } 张，现在是 { $played } 张。
shengji-illegal-call-count = 要叫 { $count } 张牌，每个朋友一张。
shengji-illegal-call-trump = 不能叫主牌。
shengji-illegal-call-ordinal = 每种牌只有 { $decks } 张。
shengji-illegal-call-twice = 有两张叫重了，请改一张。
shengji-illegal-no-cards = 至少要出一张牌。
shengji-illegal-mixed-lead = 首家出的牌必须是同一花色，或者全是主牌。
shengji-illegal-play-size = 这一轮要出 { $count } 张，现在是 { $played } 张。
shengji-illegal-follow-suit = 你还有 { $count } 张{ $suit ->
        [S] 黑桃
        [H] 红桃
        [C] 梅花
        [D] 方块
       *[T] 主牌
    }，必须先跟。
shengji-illegal-follow-tractor = 你有 { $count } { $width ->
        [3] 连三张
        [4] 连四张
       *[2] 连对
    }的{ $suit ->
        [S] 黑桃
        [H] 红桃
        [C] 梅花
        [D] 方块
       *[T] 主牌
    }拖拉机，必须跟。
shengji-illegal-follow-tuples = 有同样的牌型必须跟：你要出 { $count } 组 { $width } 张相同的{ $suit ->
        [S] 黑桃
        [H] 红桃
        [C] 梅花
        [D] 方块
       *[T] 主牌
    }。
shengji-illegal-follow-pairs = 有对必跟：你要出 { $count } 对{ $suit ->
        [S] 黑桃
        [H] 红桃
        [C] 梅花
        [D] 方块
       *[T] 主牌
    }。
shengji-illegal-no-such-move = 升级里没有这种打法。

shengji-illegal-no-such-card = 没有“{ $card }”这张牌。请先写花色（S、H、C、D）再写点数，如 S10、HA；小王写 LJ，大王写 BJ。
shengji-illegal-too-long = 一组牌最多写 { $limit } 个字符。
shengji-illegal-too-many-cards = “{ $field }”的牌太多了：一手牌最多 { $limit } 张。
shengji-illegal-extra-copy = { $card } 太多了，{ $decks } 副牌里只有 { $decks } 张。
shengji-illegal-entries = “{ $field }”必须有 { $least } 到 { $most } 项，每家一项。
shengji-illegal-hand-sizes = 其他各家的手牌张数必须相同，而且不少于所出的 { $count } 张。
shengji-illegal-kitty-size = 底牌应是 { $count } 张，不是 { $played } 张。
shengji-illegal-points = 一共 { $total } 分，底牌里有 { $kitty } 分，所以抓到的分必须是 0 到 { $most } 之间 5 的倍数。
shengji-notation = 每张牌先写花色再写点数：<code>S</code> 黑桃、<code>H</code> 红桃、<code>C</code> 梅花、<code>D</code> 方块，如 <code>SA</code>、<code>H10</code>。<code>LJ</code> 是小王，<code>BJ</code> 是大王。
shengji-illegal-penalty = “{ $field }”的罚分必须是 0 到 { $most } 之间 10 的倍数。
