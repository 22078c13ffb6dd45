mahjong-lessons = 谁先把手牌凑成五副加一对将，谁就胡。每课摆好一个牌局，只打一手，大约一分钟。教的是{ mahjong-preset-classic }规则，不记输赢。

mahjong-lesson-sets = 凑牌
mahjong-lesson-sets-task = 最下面是你的手牌，分万、筒、条三门。凑成五副加一对就能胡。一副是三张相连，如 1万 2万 3万，或三张相同，如 9筒 9筒 9筒。请打掉那张和谁都不搭的牌。
mahjong-lesson-sets-right = 北风是孤张。现在你有四副、一对 2条，还有 6万 7万，再来 5万或 8万就是第五副。
mahjong-lesson-sets-partial = 6万和 7万相连，再来一张就成一副。找一张既不相连、也不成对的牌。
mahjong-lesson-sets-pair = 两张 2条是你的一对将，胡牌少不了它。找一张既不相连、也不成对的牌。
mahjong-lesson-sets-wrong = 这张牌本来已经凑成一副了。找一张既不相连、也不成对的牌。

mahjong-lesson-winning = 胡牌
mahjong-lesson-winning-task = 每次轮到你，先摸一张，再打一张。你在等 5万或 8万，刚好摸到了 8万。现在是不是五副加一对？是就点“胡”。
mahjong-lesson-winning-right = 五副加一对，你胡了，大家都亮牌。这些数字是台数，也就是分数，最后两课会讲。
mahjong-lesson-winning-wrong = 牌已经齐了：123万、678万、456筒、999筒、789条，加一对 2条。不用打牌，点“胡”。

mahjong-lesson-pung = 碰
mahjong-lesson-pung-task = 别人打出的牌你也可以要。三张相同叫刻子，谁打的都能碰。有人打出了红中，你手里正好有两张。碰下来吧。
mahjong-lesson-pung-right = 三张红中亮在桌上，算五副中的一副。现在直接轮到你，接下来该打一张。
mahjong-lesson-pung-wrong = 你过了，这张红中就拿不回来了，外面只剩一张。点“碰”才能要。

mahjong-lesson-chow = 吃
mahjong-lesson-chow-task = 三张相连叫顺子，只能吃上家的牌。上家打出了 5条，有三种吃法。请选不拆散现成顺子的那一种。
mahjong-lesson-chow-right = 345条亮在桌上，手里的 678条也还在：条子凑成了两副。
mahjong-lesson-chow-breaks = 这样也能吃，但拆了 678条，一副也没多。用 3条和 4条去吃。
mahjong-lesson-chow-wrong = 你放过了一副：手里的 3条和 4条正等着这张 5条。

mahjong-lesson-kong = 杠和花
mahjong-lesson-kong-task = 你摸到了第四张 9筒。四张相同可以杠：算一副，有台数，还能多摸一张。杠吧。
mahjong-lesson-kong-right = 这个杠值 4 台。补到的“春”是花牌。花和白板会自动亮出来算台，再补一张，所以你又摸到了 8万。
mahjong-lesson-kong-wrong = 打出一张，这一轮就结束了，没杠成，也不能补牌。点“杠”。

mahjong-lesson-wilds = 财神
mahjong-lesson-wilds-task = 每局先翻两张牌，和它们相同的就是财神，这局是 8条和西风。财神能代替任何牌来凑副或作将，不能打出。你有一张财神 8条和一张单独的 4筒，有人打出 6筒。能胡吗？
mahjong-lesson-wilds-right = 财神当了 5筒，凑成 456筒。谁打的牌都能胡，而且胡比碰和吃优先。
mahjong-lesson-wilds-wrong = 其实能胡：财神当 5筒，456筒就是第五副。点“胡”。

mahjong-lesson-tai = 算台
mahjong-lesson-tai-task = 胡的牌不同，台数也不同。只有一门牌加字牌叫混一色，值 7 台；满 13 台还要翻倍。请打一张，听混一色。
mahjong-lesson-tai-right = 下家打出 5筒，你胡了。一张花加红中刻子，底台是 2；混一色加 7，没有财神（硬牌）再加 7。一共 16 台，翻倍算 32。
mahjong-lesson-tai-mixed = 这样听的是 9条，有条子就不是混一色了。胡了只有 9 台，不够翻倍。
mahjong-lesson-tai-wrong = 这样拆了一副，留着 9条也做不成混一色。筒子和字牌都要留下。

mahjong-lesson-paying = 谁付给谁
mahjong-lesson-paying-task = 不管谁放炮，三家都要付给胡牌的人。庄家是电脑1，收付都加倍。电脑2 打出了你要的 8万。胡了看看谁付多少。
mahjong-lesson-paying-right = 你胡了 9 台：电脑2、电脑3 各付 9，庄家付 18。没胡的三家再比底台：电脑3 两张花是 3 台，所以另从电脑2 收 3，从庄家收 6。没胡，台数也有用。
mahjong-lesson-paying-wrong = 有人胡了才结算，这张 8万正是你要的。点“胡”。
