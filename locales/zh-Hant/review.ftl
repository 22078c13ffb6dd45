# The review of a player's own decisions.

review-button = 🎓 講評我的打法
review-title = 講評 · { $game }
review-coming = 正在講評，結果會私訊給你。
review-working = 正在推演你的 { $count } 次選擇……
review-loading = 高手正在熱身，第一次可能要等一分鐘……
review-not-yours = 只能講評你自己打過、而且已經打完的牌局。
review-no-judge = 這個遊戲還沒有能講評的高手。
review-no-choice = 這一局你沒有需要選擇的地方，沒什麼可講評的。
review-not-by-you = 沒有可講評的：這一局你的牌是逾時或託管時代打的，或者當時還沒有記錄是誰出的。
review-too-many = 已經在講評你的 { $most } 局牌了，等一局講評完再來。
review-failed = 高手這次沒能算完，請再試一次。

## The summary

review-accuracy = 準確率 { $percent }%
review-count = { $mistakes ->
        [0] { $judged } 次選擇都沒發現失誤，打得好！
       *[other] { $judged } 次選擇裡 { $sound } 次沒問題，{ $mistakes } 次可以更好。
    }
review-costliest = 下面是損失最大的 { $count } 次。
review-left-out = 另有 { $count } 次是逾時或託管代打的，不算在內。
review-cost = 少了 { $amount }
review-gained = 多了 { $amount }
review-played = 你的選擇：{ $move }
review-better = 更好的是：{ $move }
review-avoided = 你沒有選：{ $move }
review-method = 只按你當時看得到的牌來判斷；數字是多次推演的平均值。
review-method-short = <i>{ review-method }</i>
review-in-app = 📱 在小程式裡看
review-back = ‹ 講評
review-next = 下一處（{ $number }/{ $count }）›

## Trying a position again

review-retry = 這一步再試一次
review-retry-task = 你當時選的是：{ $move }。找找更好的打法。
review-retry-found = 高手也這麼打。{ $reason }
review-retry-as-good = 看不出比高手的選擇差。高手選的是：{ $move }。
review-retry-worse = 更好的是：{ $move }，能多 { $amount }。{ $reason }
review-retry-not-judged = 這是出錯牌，要罰分並收回。請跟同花色的牌。

## Accuracy over time

accuracy-button = 🎯 我的準確率
accuracy-title = 🎯 <b>你的準確率</b>
accuracy-overall = { $game }：{ $percent }%（{ $deals } 局，{ $judged } 次選擇）
accuracy-week = { $day } 那週（{ $deals } 局）
accuracy-about = 準確率是講評中沒發現失誤的選擇所佔的比例。只算你講評過的牌局，也只有你自己看得到。
accuracy-none = 還沒有紀錄。打完一局後，按結果下面的「{ review-button }」。

## Mahjong. Each reason follows the better of two moves.

review-mahjong-when = 還能摸 { $count } 張時
review-mahjong-amount = { $tai } 台
review-mahjong-pass = 過，不要 { $tile }
review-mahjong-why-wins = 這樣馬上就胡，有 { $better } 台；繼續打可能落空。
review-mahjong-why-bigger-win = 當時胡只有 { $worse } 台；這樣仍然聽牌，還有 { $waits } 張沒露面的牌能胡，最多 { $better } 台。
review-mahjong-why-ready = 這樣就聽牌了，還有 { $better } 張沒露面的牌能胡；另一種打法離聽牌還差 { $worse } 張。
review-mahjong-why-nearer = 這樣離聽牌只差 { $better } 張，另一種打法要差 { $worse } 張。
review-mahjong-why-kong = 槓了底台多 { $more } 台，還能補一張牌。
review-mahjong-why-base = 這樣底台多 { $more } 台。
review-mahjong-why-idle-claim = 吃碰之後並沒有離聽牌更近。
review-mahjong-why-already-ready = 已經聽牌了，吃碰之後能胡的牌並不會更多。
review-mahjong-why-wider-wait = 兩種打法都聽牌，但這樣有 { $better } 張沒露面的牌能胡，另一種只有 { $worse } 張。
review-mahjong-why-richer-wait = 兩種打法都聽牌，但這樣最多能胡 { $better } 台，另一種只有 { $worse } 台。
review-mahjong-why-more-help = 這樣進張多 { $more } 張：有 { $better } 張，另一種打法只有 { $worse } 張。
review-mahjong-why-scoring-pair = 這樣留住了一對{ $tile }，再來一張就能加台。
review-mahjong-why-pattern = 這樣可以做{ $pattern }，台數更多。
review-mahjong-why-safer = { $tile }剛有人打過，沒人胡；另一張還是生張。打熟張通常更安全。
review-mahjong-why-honour-first = 單張{ $tile }湊不成順子，數牌卻可以。
review-mahjong-why-none = 沒有一句話能說清的理由，只是多次推演下來這樣結果更好。

## Shengji

review-shengji-trick = 第 { $number } 輪
review-shengji-bury = 扣底
review-shengji-call = 叫朋友
review-shengji-amount = { $percent }% 勝率
review-shengji-why-takes = { $number ->
        [0] 你最後出牌，這樣能管住上手。
       *[other] 你最後出牌，這樣能拿下這一輪的 { $number } 分。
    }
review-shengji-why-goes-ahead = { $number ->
        [0] 這樣能管住 { $name }，爭取上手。
       *[other] 這樣能管住 { $name }，這一輪已有 { $number } 分。
    }
review-shengji-why-partner-winning = 隊友 { $name } 當時已經最大，不必再管。
review-shengji-why-feeds = 隊友 { $name } 當時最大，這樣能多加 { $number } 分。
review-shengji-why-gives-less = 對手 { $name } 當時最大，這樣少送 { $number } 分。
review-shengji-why-banks = 這一輪怎麼出都是你們的，這樣能多跑 { $number } 分。
review-shengji-why-harder-to-beat = 兩種出法都能管住，但後面還有人沒出，這樣更大，更難被蓋過。
review-shengji-why-empty-trick = 這一輪還沒有分，這樣能把 { $cards } 留到後面。
review-shengji-why-risky-throw = 甩牌可能失敗：從已出的牌看，別人可能管得住其中一部分。
review-shengji-why-opponent-void = 對手 { $name } 已經沒有{ $suit }了，出這門可能被斃。
review-shengji-why-sure-lead = 這在{ $suit }裡已經沒人管得住，另一種出法卻可能被管住。
review-shengji-why-sure-throw = 這幾張在{ $suit }裡都沒人管得住，一起甩出去更難被斃。
review-shengji-why-partner-void = 隊友 { $name } 已經沒有{ $suit }了，有機會斃。
review-shengji-why-risks-points = 另一種出法帶著 { $number } 分，又可能被管住。
review-shengji-why-leads-pair = 對子只有對子才管得住，比單張難管。
review-shengji-why-keeps-pair = 這樣能留住對子 { $cards }。
review-shengji-why-keeps-trumps = 這樣能多留 { $number } 張主牌。
review-shengji-why-empties-suit = 這樣{ $suit }就絕了，以後可以斃。
review-shengji-why-safer-kitty = 這樣底裡少 { $number } 分；被摳底的話，底分要翻倍。
review-shengji-why-keeps-higher = 這樣能把更大的 { $cards } 留到後面。
review-shengji-why-hides-points = 這樣多扣 { $number } 分，只要不被摳底就丟不了。
review-shengji-why-none = { review-mahjong-why-none }

## The Mini App

page-review = 講評
page-review-mistakes = 可以更好的地方
page-review-good-moves = 打得好的地方
page-review-over-time = 你的準確率變化
page-review-previous = 上一處
page-review-next = 下一處
page-review-method = { review-method }
page-review-retry = { review-retry }
