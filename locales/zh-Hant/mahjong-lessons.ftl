mahjong-lessons = 誰先把手牌湊成五副加一對將，誰就胡。每課擺好一個牌局，只打一手，大約一分鐘。教的是{ mahjong-preset-classic }規則，不記輸贏。

mahjong-lesson-sets = 湊牌
mahjong-lesson-sets-task = 最下面是你的手牌，分萬、筒、條三門。湊成五副加一對就能胡。一副是三張相連，如 1萬 2萬 3萬，或三張相同，如 9筒 9筒 9筒。請打掉那張和誰都不搭的牌。
mahjong-lesson-sets-right = 北風是孤張。現在你有四副、一對 2條，還有 6萬 7萬，再來 5萬或 8萬就是第五副。
mahjong-lesson-sets-partial = 6萬和 7萬相連，再來一張就成一副。找一張既不相連、也不成對的牌。
mahjong-lesson-sets-pair = 兩張 2條是你的一對將，胡牌少不了它。找一張既不相連、也不成對的牌。
mahjong-lesson-sets-wrong = 這張牌本來已經湊成一副了。找一張既不相連、也不成對的牌。

mahjong-lesson-winning = 胡牌
mahjong-lesson-winning-task = 每次輪到你，先摸一張，再打一張。你在等 5萬或 8萬，剛好摸到了 8萬。現在是不是五副加一對？是就按「胡」。
mahjong-lesson-winning-right = 五副加一對，你胡了，大家都亮牌。這些數字是台數，也就是分數，最後兩課會講。
mahjong-lesson-winning-wrong = 牌已經齊了：123萬、678萬、456筒、999筒、789條，加一對 2條。不用打牌，按「胡」。

mahjong-lesson-pung = 碰
mahjong-lesson-pung-task = 別人打出的牌你也可以要。三張相同叫刻子，誰打的都能碰。有人打出了紅中，你手裡正好有兩張。碰下來吧。
mahjong-lesson-pung-right = 三張紅中亮在桌上，算五副中的一副。現在直接輪到你，接下來該打一張。
mahjong-lesson-pung-wrong = 你過了，這張紅中就拿不回來了，外面只剩一張。按「碰」才能要。

mahjong-lesson-chow = 吃
mahjong-lesson-chow-task = 三張相連叫順子，只能吃上家的牌。上家打出了 5條，有三種吃法。請選不拆散現成順子的那一種。
mahjong-lesson-chow-right = 345條亮在桌上，手裡的 678條也還在：條子湊成了兩副。
mahjong-lesson-chow-breaks = 這樣也能吃，但拆了 678條，一副也沒多。用 3條和 4條去吃。
mahjong-lesson-chow-wrong = 你放過了一副：手裡的 3條和 4條正等著這張 5條。

mahjong-lesson-kong = 槓和花
mahjong-lesson-kong-task = 你摸到了第四張 9筒。四張相同可以槓：算一副，有台數，還能多摸一張。槓吧。
mahjong-lesson-kong-right = 這個槓值 4 台。補到的「春」是花牌。花和白板會自動亮出來算台，再補一張，所以你又摸到了 8萬。
mahjong-lesson-kong-wrong = 打出一張，這一輪就結束了，沒槓成，也不能補牌。按「槓」。

mahjong-lesson-wilds = 財神
mahjong-lesson-wilds-task = 每局先翻兩張牌，和它們相同的就是財神，這局是 8條和西風。財神能代替任何牌來湊副或作將，不能打出。你有一張財神 8條和一張單獨的 4筒，有人打出 6筒。能胡嗎？
mahjong-lesson-wilds-right = 財神當了 5筒，湊成 456筒。誰打的牌都能胡，而且胡比碰和吃優先。
mahjong-lesson-wilds-wrong = 其實能胡：財神當 5筒，456筒就是第五副。按「胡」。

mahjong-lesson-tai = 算台
mahjong-lesson-tai-task = 胡的牌不同，台數也不同。只有一門牌加字牌叫混一色，值 7 台；滿 13 台還要翻倍。請打一張，聽混一色。
mahjong-lesson-tai-right = 下家打出 5筒，你胡了。一張花加紅中刻子，底台是 2；混一色加 7，沒有財神（硬牌）再加 7。一共 16 台，翻倍算 32。
mahjong-lesson-tai-mixed = 這樣聽的是 9條，有條子就不是混一色了。胡了只有 9 台，不夠翻倍。
mahjong-lesson-tai-wrong = 這樣拆了一副，留著 9條也做不成混一色。筒子和字牌都要留下。

mahjong-lesson-paying = 誰付給誰
mahjong-lesson-paying-task = 不管誰放炮，三家都要付給胡牌的人。莊家是電腦1，收付都加倍。電腦2 打出了你要的 8萬。胡了看看誰付多少。
mahjong-lesson-paying-right = 你胡了 9 台：電腦2、電腦3 各付 9，莊家付 18。沒胡的三家再比底台：電腦3 兩張花是 3 台，所以另從電腦2 收 3，從莊家收 6。沒胡，台數也有用。
mahjong-lesson-paying-wrong = 有人胡了才結算，這張 8萬正是你要的。按「胡」。
