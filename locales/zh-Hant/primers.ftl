mahjong-primer-start =
    <b>從這裡開始</b>
    誰先湊成<b>五副加一對將</b>，誰就胡。每人 16 張牌，輪到你就摸一張、打一張。別人打出的牌也可以要來湊一副，或者胡牌。
    其他人按<b>台數</b>付給胡牌的人。想邊打邊學，請傳 /learn。
mahjong-primer-tiles =
    <b>認牌</b>
    萬、筒、條三門各有 1 到 9。風牌和中、發不能連成順子。<b>花牌</b>摸到就亮出來補一張，可以算台。
    每局先翻兩張牌，和它們相同的就是<b>財神</b>。財神能代替任何牌來湊副或作將，始終留在手裡。
mahjong-example-chow = 順子（三張相連）
mahjong-example-pung = 刻子（三張相同）
mahjong-example-kong = 槓（四張相同）
mahjong-example-pair = 將（兩張相同）
mahjong-example-hand = 胡牌（五副加一對將）
mahjong-example-suits = 萬、筒、條
mahjong-example-winds = 風牌
mahjong-example-dragons = 中、發
mahjong-example-bonus = 花牌（春夏秋冬、梅蘭竹菊、白板）
mahjong-example-flips = 翻出的兩張
mahjong-example-wilds = 財神 8條當 5筒

shengji-primer-start =
    <b>從這裡開始</b>
    每一輪大家依次出牌，有首家的花色就要跟。最大的贏，<b>主牌</b>大過其他花色。<b>閒家</b>要從贏到的牌裡抓夠 { $target } 分，<b>莊家</b>要攔住他們。贏的一方<b>升級</b>，一直打到 A。
    { $seats } 人用 { $decks } 副牌，每人 { $hand } 張，底牌 { $kitty } 張。想邊打邊學，請傳 /learn。
shengji-primer-leads =
    <b>牌型</b>
    可以出單張，也可以出同一門的幾張。兩張完全相同的牌是<b>對子</b>，相連的對子是<b>拖拉機</b>。牌型相同才管得住。
    把幾手牌一起出叫<b>甩牌</b>，每一手別人在這門裡都管不住才算成功。
shengji-example-points = 分牌（不論花色，各算 5、10、10 分）
shengji-example-trumps = 主牌從大到小（紅心主，打 2）
shengji-example-plain = 副牌從大到小
shengji-example-pair = 對子
shengji-example-no-pair = 花色不同，不是對子
shengji-example-tractor = 拖拉機
shengji-example-no-tractor = 不相連，不是拖拉機
shengji-example-throw = 甩牌（一對加一張）
