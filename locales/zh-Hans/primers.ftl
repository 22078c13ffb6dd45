mahjong-primer-start =
    <b>从这里开始</b>
    谁先凑成<b>五副加一对将</b>，谁就胡。每人 16 张牌，轮到你就摸一张、打一张。别人打出的牌也可以要来凑一副，或者胡牌。
    其他人按<b>台数</b>付给胡牌的人。想边打边学，请发 /learn。
mahjong-primer-tiles =
    <b>认牌</b>
    万、筒、条三门各有 1 到 9。风牌和中、发不能连成顺子。<b>花牌</b>摸到就亮出来补一张，可以算台。
    每局先翻两张牌，和它们相同的就是<b>财神</b>。财神能代替任何牌来凑副或作将，始终留在手里。
mahjong-example-chow = 顺子（三张相连）
mahjong-example-pung = 刻子（三张相同）
mahjong-example-kong = 杠（四张相同）
mahjong-example-pair = 将（两张相同）
mahjong-example-hand = 胡牌（五副加一对将）
mahjong-example-suits = 万、筒、条
mahjong-example-winds = 风牌
mahjong-example-dragons = 中、发
mahjong-example-bonus = 花牌（春夏秋冬、梅兰竹菊、白板）
mahjong-example-flips = 翻出的两张
mahjong-example-wilds = 财神 8条当 5筒

shengji-primer-start =
    <b>从这里开始</b>
    每一轮大家依次出牌，有首家的花色就要跟。最大的赢，<b>主牌</b>大过其他花色。<b>闲家</b>要从赢到的牌里抓够 { $target } 分，<b>庄家</b>要拦住他们。赢的一方<b>升级</b>，一直打到 A。
    { $seats } 人用 { $decks } 副牌，每人 { $hand } 张，底牌 { $kitty } 张。想边打边学，请发 /learn。
shengji-primer-leads =
    <b>牌型</b>
    可以出单张，也可以出同一门的几张。两张完全相同的牌是<b>对子</b>，相连的对子是<b>拖拉机</b>。牌型相同才管得住。
    把几手牌一起出叫<b>甩牌</b>，每一手别人在这门里都管不住才算成功。
shengji-example-points = 分牌（不论花色，各算 5、10、10 分）
shengji-example-trumps = 主牌从大到小（红桃主，打 2）
shengji-example-plain = 副牌从大到小
shengji-example-pair = 对子
shengji-example-no-pair = 花色不同，不是对子
shengji-example-tractor = 拖拉机
shengji-example-no-tractor = 不相连，不是拖拉机
shengji-example-throw = 甩牌（一对加一张）
