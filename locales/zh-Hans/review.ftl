# The review of a player's own decisions.

review-button = 🎓 点评我的打法
review-title = 点评 · { $game }
review-coming = 正在点评，结果会私聊发给你。
review-working = 正在推演你的 { $count } 次选择……
review-loading = 高手正在热身，第一次可能要等一分钟……
review-not-yours = 只能点评你自己打过、而且已经打完的牌局。
review-no-judge = 这个游戏还没有能点评的高手。
review-no-choice = 这一局你没有需要选择的地方，没什么可点评的。
review-not-by-you = 没有可点评的：这一局你的牌是超时或托管时代打的，或者当时还没有记录是谁出的。
review-too-many = 已经在点评你的 { $most } 局牌了，等一局点评完再来。
review-failed = 高手这次没能算完，请再试一次。

## The summary

review-accuracy = 准确率 { $percent }%
review-count = { $mistakes ->
        [0] { $judged } 次选择都没发现失误，打得好！
       *[other] { $judged } 次选择里 { $sound } 次没问题，{ $mistakes } 次可以更好。
    }
review-costliest = 下面是损失最大的 { $count } 次。
review-left-out = 另有 { $count } 次是超时或托管代打的，不算在内。
review-cost = 少了 { $amount }
review-gained = 多了 { $amount }
review-played = 你的选择：{ $move }
review-better = 更好的是：{ $move }
review-avoided = 你没有选：{ $move }
review-method = 只按你当时看得到的牌来判断；数字是多次推演的平均值。
review-method-short = <i>{ review-method }</i>
review-in-app = 📱 在小程序里看
review-back = ‹ 点评
review-next = 下一处（{ $number }/{ $count }）›

## Trying a position again

review-retry = 这一步再试一次
review-retry-task = 你当时选的是：{ $move }。找找更好的打法。
review-retry-found = 高手也这么打。{ $reason }
review-retry-as-good = 看不出比高手的选择差。高手选的是：{ $move }。
review-retry-worse = 更好的是：{ $move }，能多 { $amount }。{ $reason }
review-retry-not-judged = 这是出错牌，要罚分并收回。请跟同花色的牌。

## Accuracy over time

accuracy-button = 🎯 我的准确率
accuracy-title = 🎯 <b>你的准确率</b>
accuracy-overall = { $game }：{ $percent }%（{ $deals } 局，{ $judged } 次选择）
accuracy-week = { $day } 那周（{ $deals } 局）
accuracy-about = 准确率是点评中没发现失误的选择所占的比例。只算你点评过的牌局，也只有你自己看得到。
accuracy-none = 还没有记录。打完一局后，点结果下面的“{ review-button }”。

## Mahjong. Each reason follows the better of two moves.

review-mahjong-when = 还能摸 { $count } 张时
review-mahjong-amount = { $tai } 台
review-mahjong-pass = 过，不要 { $tile }
review-mahjong-why-wins = 这样马上就胡，有 { $better } 台；继续打可能落空。
review-mahjong-why-bigger-win = 当时胡只有 { $worse } 台；这样仍然听牌，还有 { $waits } 张没露面的牌能胡，最多 { $better } 台。
review-mahjong-why-ready = 这样就听牌了，还有 { $better } 张没露面的牌能胡；另一种打法离听牌还差 { $worse } 张。
review-mahjong-why-nearer = 这样离听牌只差 { $better } 张，另一种打法要差 { $worse } 张。
review-mahjong-why-kong = 杠了底台多 { $more } 台，还能补一张牌。
review-mahjong-why-base = 这样底台多 { $more } 台。
review-mahjong-why-idle-claim = 吃碰之后并没有离听牌更近。
review-mahjong-why-already-ready = 已经听牌了，吃碰之后能胡的牌并不会更多。
review-mahjong-why-wider-wait = 两种打法都听牌，但这样有 { $better } 张没露面的牌能胡，另一种只有 { $worse } 张。
review-mahjong-why-richer-wait = 两种打法都听牌，但这样最多能胡 { $better } 台，另一种只有 { $worse } 台。
review-mahjong-why-more-help = 这样进张多 { $more } 张：有 { $better } 张，另一种打法只有 { $worse } 张。
review-mahjong-why-scoring-pair = 这样留住了一对{ $tile }，再来一张就能加台。
review-mahjong-why-pattern = 这样可以做{ $pattern }，台数更多。
review-mahjong-why-safer = { $tile }刚有人打过，没人胡；另一张还是生张。打熟张通常更安全。
review-mahjong-why-honour-first = 单张{ $tile }凑不成顺子，数牌却可以。
review-mahjong-why-none = 没有一句话能说清的理由，只是多次推演下来这样结果更好。

## Shengji

review-shengji-trick = 第 { $number } 轮
review-shengji-bury = 扣底
review-shengji-call = 叫朋友
review-shengji-amount = { $percent }% 胜率
review-shengji-why-takes = { $number ->
        [0] 你最后出牌，这样能管住上手。
       *[other] 你最后出牌，这样能拿下这一轮的 { $number } 分。
    }
review-shengji-why-goes-ahead = { $number ->
        [0] 这样能管住 { $name }，争取上手。
       *[other] 这样能管住 { $name }，这一轮已有 { $number } 分。
    }
review-shengji-why-partner-winning = 队友 { $name } 当时已经最大，不必再管。
review-shengji-why-feeds = 队友 { $name } 当时最大，这样能多加 { $number } 分。
review-shengji-why-gives-less = 对手 { $name } 当时最大，这样少送 { $number } 分。
review-shengji-why-banks = 这一轮怎么出都是你们的，这样能多跑 { $number } 分。
review-shengji-why-harder-to-beat = 两种出法都能管住，但后面还有人没出，这样更大，更难被盖过。
review-shengji-why-empty-trick = 这一轮还没有分，这样能把 { $cards } 留到后面。
review-shengji-why-risky-throw = 甩牌可能失败：从已出的牌看，别人可能管得住其中一部分。
review-shengji-why-opponent-void = 对手 { $name } 已经没有{ $suit }了，出这门可能被毙。
review-shengji-why-sure-lead = 这在{ $suit }里已经没人管得住，另一种出法却可能被管住。
review-shengji-why-sure-throw = 这几张在{ $suit }里都没人管得住，一起甩出去更难被毙。
review-shengji-why-partner-void = 队友 { $name } 已经没有{ $suit }了，有机会毙。
review-shengji-why-risks-points = 另一种出法带着 { $number } 分，又可能被管住。
review-shengji-why-leads-pair = 对子只有对子才管得住，比单张难管。
review-shengji-why-keeps-pair = 这样能留住对子 { $cards }。
review-shengji-why-keeps-trumps = 这样能多留 { $number } 张主牌。
review-shengji-why-empties-suit = 这样{ $suit }就绝了，以后可以毙。
review-shengji-why-safer-kitty = 这样底里少 { $number } 分；被抠底的话，底分要翻倍。
review-shengji-why-keeps-higher = 这样能把更大的 { $cards } 留到后面。
review-shengji-why-hides-points = 这样多扣 { $number } 分，只要不被抠底就丢不了。
review-shengji-why-none = { review-mahjong-why-none }

## The Mini App

page-review = 点评
page-review-mistakes = 可以更好的地方
page-review-good-moves = 打得好的地方
page-review-over-time = 你的准确率变化
page-review-previous = 上一处
page-review-next = 下一处
page-review-method = { review-method }
page-review-retry = { review-retry }
