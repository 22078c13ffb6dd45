shengji-lessons = 四个人两两搭档，一轮一轮地出牌，争抢里面的分。每课摆好一个牌局，只打一手，大约一分钟。教的是{ shengji-preset-eighty }规则，不记输赢。

shengji-lesson-following = 跟牌
shengji-lesson-following-task = 每人轮流出一张，叫一轮。首家出什么花色，你有就必须跟；最大的赢，A 最大。这轮出的是黑桃，你最后出。把它赢下来。
shengji-lesson-following-right = 你的 ♠︎A 大过了 ♠︎Q。谁赢了这轮，下一轮就由谁先出，花色随你选。
shengji-lesson-following-wrong = 花色跟对了，但 ♠︎Q 更大，这轮被它拿走了。你有一张黑桃比它大。

shengji-lesson-points = 分牌
shengji-lesson-points-task = 5 算 5 分，10 和 K 各算 10 分。你和对家是闲家，要从赢到的牌里抓够 80 分。对家的 ♦️A 已经最大了，尽量多给他加分。
shengji-lesson-points-right = 你们得了 10 分。闲家抓够 80 分就赢，上台坐庄；不够，庄家就升级。从 2 打起，先打过 A 的一方赢下整场。
shengji-lesson-points-five = 5 分也不错，不过这轮稳赢，你还有值 10 分的牌。
shengji-lesson-points-wrong = 对家赢了这轮，可里面一分也没有。给他一张 K 或 10。

shengji-lesson-trumps = 主牌
shengji-lesson-trumps-task = 主牌比其他花色都大。这局的主牌是大小王、所有的 2（这局打 2）和红桃。首家出黑桃，你一张也没有，可以随便出。把这轮连同 ♠︎K 拿下。
shengji-lesson-trumps-right = 这叫毙，你得了 10 分。最小的主牌也大过副牌的 A。主牌从大到小是：大王、小王、♥️2、其他的 2，再从 ♥️A 到 ♥️3。
shengji-lesson-trumps-wrong = 垫别的副牌，再大也赢不了。出一张主牌，比如小红桃。

shengji-lesson-declaring = 亮主
shengji-lesson-declaring-task = 主花色是发牌时定的：亮出一张级牌（这局是 2），它的花色就是主。你的头八张牌里有两张 2。亮你最多的那门。
shengji-lesson-declaring-right = 红桃是主，剩下的牌也发完了。第一局谁亮主谁坐庄，并拿起最后剩下的八张牌。
shengji-lesson-declaring-short = 现在黑桃是主，可你刚才除了这张 2 没有黑桃，红桃却有五张。主牌越多，赢的轮数越多。
shengji-lesson-declaring-wrong = 可以不亮，但别人可能抢先定主。八张里有五张红桃，值得亮。

shengji-lesson-kitty = 扣底
shengji-lesson-kitty-task = 你坐庄，拿起了八张底牌，现在要任选八张扣回去。闲家要是赢了最后一轮，底牌里的分加倍归他们。请扣八张小牌：不扣分，不扣主，不扣 A。
shengji-lesson-kitty-right = 底牌里没有分给闲家抠，大牌也都还在手里。第一轮由你先出。
shengji-lesson-kitty-trump = 你扣了主牌，它本来可能赢一轮。红桃、2 和大小王都是主。
shengji-lesson-kitty-points = 你扣了分，闲家赢下最后一轮就能加倍拿走。5、10 和 K 先留着。
shengji-lesson-kitty-wrong = 你扣了 A，它是那门里最大的牌。改扣小牌吧。

shengji-lesson-pairs = 对子
shengji-lesson-pairs-task = 用的是两副牌，每张牌都有两张，可以当对子一起出。这时每人都出两张，但只有更大的对子或主牌对子才能赢。首家出了 ♠︎99，管住它。
shengji-lesson-pairs-right = ♠︎QQ 是更大的对子，这轮归你。对子不容易被管住，很适合先出。
shengji-lesson-pairs-wrong = 两张不同的牌管不住对子，A 加 K 也不行。出两张一样的黑桃。

shengji-lesson-tractors = 拖拉机
shengji-lesson-tractors-task = 同一门里相连的对子，比如 77 88，叫拖拉机。只有同门更大的拖拉机或主牌拖拉机才管得住。轮到你先出，你手里就有一个。找到它，打出去。
shengji-lesson-tractors-right = ♠︎QQ JJ 让每人都跟了四张，谁也管不住。你赢了这轮，接着先出。
shengji-lesson-tractors-apart = K 和 9 不相连，这只是两个对子。看看你的黑桃。
shengji-lesson-tractors-wrong = 这样出也可以，但要找的是拖拉机：大小相连的两个对子，只出这四张。

shengji-lesson-throws = 甩牌
shengji-lesson-throws-task = 同一门的几张牌，只要每一部分别人在这门里都管不住，就可以一起出，叫甩牌。两张黑桃 A 都在你手里，那还有哪张黑桃也是最大的？把这三张一起甩出去。
shengji-lesson-throws-right = 两张 A 都在你手里，没有黑桃大过你的 ♠︎K，所以甩牌成功，赢了这轮。现在可以打第一局了，拿不准就点“提示”。
shengji-lesson-throws-failed = 别人有黑桃大过你的小牌，甩牌失败。你只能单出那张小牌，每有一张能管住它的牌，还要罚 10 分。
shengji-lesson-throws-wrong = 要甩的不是这个。选上两张 ♠︎A 和 ♠︎K，一起出。
