shengji-name = 升級
shengji-preset-eighty = 八十分
shengji-preset-standard = 標準升級
shengji-preset-friends = 找朋友

shengji-section-declaring = 亮主
shengji-section-play = 出牌
shengji-section-levels = 計分與升級
shengji-rule-declarations = 亮主用牌
shengji-choice-declarations-single = 單張級牌
shengji-choice-declarations-pairs = 單張、對子或對王
shengji-rule-overcalls = 反主
shengji-rule-next_dealer = 誰坐莊
shengji-choice-next_dealer-declarer = 看誰亮主
shengji-choice-next_dealer-rotation = 輪流坐莊
shengji-rule-follow_shape = 有對必跟
shengji-rule-revokes = 出錯牌
shengji-choice-revokes-refuse = 不許出
shengji-choice-revokes-penalty = 罰分
shengji-rule-throw_check = 甩牌比法
shengji-choice-throw_check-part = 按牌型比
shengji-choice-throw_check-card = 按單張比
shengji-rule-throw_penalty = 甩錯罰分
shengji-choice-throw_penalty-beating = 每張大牌罰10分
shengji-choice-throw_penalty-returned = 每收回一張罰10分
shengji-choice-throw_penalty-none = 不罰
shengji-rule-kitty_multiplier = 摳底倍數
shengji-choice-kitty_multiplier-double = 一律兩倍
shengji-choice-kitty_multiplier-shape = 按牌型翻倍
shengji-rule-dealer_gains = 莊家升級
shengji-choice-dealer_gains-5-3-1 = 升5、3、1級
shengji-choice-dealer_gains-3-2-1 = 升3、2、1級
shengji-rule-attacker_step = 閒家每級分數
shengji-rule-stops = 必打
shengji-choice-stops-none = 沒有
shengji-choice-stops-ace = A
shengji-choice-stops-points = 5、10、K、A
shengji-rule-start_level = 從幾打起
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
shengji-rule-partners = 怎麼分邊
shengji-choice-partners-fixed = 固定搭檔
shengji-choice-partners-called = 叫牌找朋友
shengji-rule-own_overcall = 自反
shengji-rule-rebury = 炒底
shengji-rule-level_gap = 拖拉機不跨級牌
shengji-rule-keep_triples = 三張不必拆
shengji-rule-joker_level = 過 A 再打王
shengji-rule-jack_drop = J 到底
shengji-about-partners = 固定搭檔是隔位而坐、同升同級；找朋友是莊家叫牌，誰打出誰就是莊家一方；五人或七人總是找朋友。
shengji-about-own_overcall = 可以用更大的牌反自己亮的主。
shengji-about-rebury = 允許對子亮主時，扣底後其他人可以依次反主，拿起底牌重扣；莊家不變，仍由莊家先出。
shengji-about-level_gap = 拖拉機不能跨過級牌：打 7 時，88 66 只算兩對。
shengji-about-keep_triples = 首家沒出三張或四張相同的牌時，不必拆自己的三張或四張去跟。
shengji-about-joker_level = 打過 A 還要再打一級「王」：不亮主，只有大小王是主牌，輪流坐莊。
shengji-about-jack_drop = 打 J 時，閒家用 J 摳底並且上台，莊家一方正在打 J 的人退回 2。

shengji-illegal-over = 這一局已經打完了。
shengji-illegal-not-your-turn = 還沒輪到你。
shengji-illegal-answered = 這一輪你已經選過了。
shengji-illegal-wrong-move = { $phase ->
        [declaring] 請先亮主，或者不亮。
        [burying] 請先扣底。
        [countering] 請先決定炒不炒底。
        [calling] 請先叫朋友。
       *[playing] 現在該出牌了。
    }
shengji-illegal-not-held = 手裡沒有 { $card }，或者張數不夠。
shengji-illegal-no-declaration = { $kinds ->
        [single] 要用一張 { $level } 亮主。
       *[pairs] 要用一張或幾張相同的 { $level }，或者至少兩張相同的王亮主。
    }
shengji-illegal-own-declaration = 自己亮的主不能反，只能用同一張牌加固。
shengji-illegal-weak-declaration = 要比已亮的牌更大才能反主。
shengji-illegal-bury-size = 扣底要 { $count } 張，現在是 { $played } 張。
shengji-illegal-call-count = 要叫 { $count } 張牌，每個朋友一張。
shengji-illegal-call-trump = 不能叫主牌。
shengji-illegal-call-ordinal = 每種牌只有 { $decks } 張。
shengji-illegal-call-twice = 有兩張叫重了，請改一張。
shengji-illegal-no-cards = 至少要出一張牌。
shengji-illegal-mixed-lead = 首家出的牌必須是同一花色，或者全是主牌。
shengji-illegal-play-size = 這一輪要出 { $count } 張，現在是 { $played } 張。
shengji-illegal-follow-suit = 你還有 { $count } 張{ $suit ->
        [S] 黑桃
        [H] 紅心
        [C] 梅花
        [D] 方塊
       *[T] 主牌
    }，必須先跟。
shengji-illegal-follow-tractor = 你有 { $count } { $width ->
        [3] 連三張
        [4] 連四張
       *[2] 連對
    }的{ $suit ->
        [S] 黑桃
        [H] 紅桃
        [C] 梅花
        [D] 方塊
       *[T] 主牌
    }拖拉機，必須跟。
shengji-illegal-follow-tuples = 有同樣的牌型必須跟：你要出 { $count } 組 { $width } 張相同的{ $suit ->
        [S] 黑桃
        [H] 紅桃
        [C] 梅花
        [D] 方塊
       *[T] 主牌
    }。
shengji-illegal-follow-pairs = 有對必跟：你要出 { $count } 對{ $suit ->
        [S] 黑桃
        [H] 紅心
        [C] 梅花
        [D] 方塊
       *[T] 主牌
    }。
shengji-illegal-no-such-move = 升級裡沒有這種打法。

shengji-illegal-no-such-card = 沒有「{ $card }」這張牌。請先寫花色（S、H、C、D）再寫點數，如 S10、HA；小王寫 LJ，大王寫 BJ。
shengji-illegal-too-long = 一組牌最多寫 { $limit } 個字元。
shengji-illegal-too-many-cards = 「{ $field }」的牌太多了：一手牌最多 { $limit } 張。
shengji-illegal-extra-copy = { $card } 太多了，{ $decks } 副牌裡只有 { $decks } 張。
shengji-illegal-entries = 「{ $field }」必須有 { $least } 到 { $most } 項，每家一項。
shengji-illegal-hand-sizes = 其他各家的手牌張數必須相同，而且不少於所出的 { $count } 張。
shengji-illegal-kitty-size = 底牌應是 { $count } 張，不是 { $played } 張。
shengji-illegal-points = 一共 { $total } 分，底牌裡有 { $kitty } 分，所以抓到的分必須是 0 到 { $most } 之間 5 的倍數。
shengji-notation = 每張牌先寫花色再寫點數：<code>S</code> 黑桃、<code>H</code> 紅桃、<code>C</code> 梅花、<code>D</code> 方塊，如 <code>SA</code>、<code>H10</code>。<code>LJ</code> 是小王，<code>BJ</code> 是大王。
shengji-illegal-penalty = 「{ $field }」的罰分必須是 0 到 { $most } 之間 10 的倍數。
