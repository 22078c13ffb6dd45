command-rules = 查看这里的规则
command-settings = 自定规矩、出牌时限等设置
command-language = 切换语言
command-display = 图片或文字，出牌要不要确认
command-help = 使用说明
command-quiet = 免打扰时段，慢局暂停计时

menu-home = ‹ 主菜单
menu-back = ‹ 返回
menu-done = 完成
menu-on = 开
menu-off = 关
menu-pair = { $name }：{ $value }
menu-not-yours = 这是别人打开的菜单。发 /{ $command } 就能打开你自己的。
menu-separator = ；

menu-greeting =
    <b>欢迎来到牌桌！</b>
    选一种玩法，马上和三个电脑打一局；还不会打，几分钟就能入门。想和朋友打，就把我拉进群里，你的手牌会发到这里。
menu-welcome =
    <b>大家好，我是牌桌。</b>
    选一种玩法就能开桌。各人的手牌我会私聊发，输赢我来记；线下打的牌也能记。
    群里还有别的机器人的话，请把我设为管理员，不然我可能收不到命令。
menu-play = 打{ $game }
menu-record = 给线下牌桌记分
menu-rules = 规则
menu-settings = 设置
menu-language = 🌐 语言
menu-help = 说明
menu-help-command = /{ $command } { $meaning }
menu-help-group =
    <b>开桌</b>
    { $games }
    可以定人数或打多久：<code>/mahjong 3人</code>、<code>/mahjong 8</code>（8局）、<code>/mahjong 4圈</code>。
    { $topics }
menu-help-private =
    <b>马上和电脑打</b>
    { $games }
    可以定人数或打多久：<code>/mahjong 3人</code>、<code>/mahjong 8</code>（8局）、<code>/mahjong 4圈</code>。
    想和朋友打，就把我拉进群里，在群里开桌。
    { $topics }
menu-help-topic-table = <b>牌桌上</b>
menu-help-topic-scores = <b>记分</b>
menu-help-topic-money = <b>结账</b>
menu-help-topic-settings = <b>规则和设置</b>
menu-help-note-group-table = 手牌和按钮我会私聊发给你。超时会自动替你稳妥地出一手。只有能吃碰杠胡的人才会被问到，所以和真牌桌一样，停顿一下可能就是有人要牌。
menu-help-note-private-table = 点手牌下面的按钮出牌。“提示”会告诉你怎么打、为什么。只有能吃碰杠胡的人才会被问到，所以和真牌桌一样，停顿一下可能就是有人要牌。
menu-help-note-group-settings = 私聊我发 <code>/display</code> 可以选图片或文字，发 <code>/quiet</code> 可以设免打扰时段。

menu-language-own = 🌐 现在的语言是<b>{ $language }</b>。
menu-language-group = 🌐 本群的语言是<b>{ $language }</b>。各人手牌的语言，可以私聊我发 /language 另选。
menu-language-changed = 由 { $name } 设置。
menu-language-follow = 跟随 Telegram
menu-language-unknown = 不支持“{ $typed }”。只发 /language 就能从三种语言里选。

menu-display =
    <b>你的显示方式</b>
    { $panel ->
        [text] 手牌用文字显示，适合网络慢或用屏幕阅读器的时候。
       *[pictures] 手牌用图片显示。
    }
    { $taps ->
        [confirm] 每次出牌都要再确认一下，点错了也不怕。
       *[once] 点一下就直接出牌。
    }
menu-display-key = 显示
menu-display-key-pictures = 图片
menu-display-key-text = 纯文字
menu-display-key-once = 直接出牌
menu-display-key-confirm = 二次确认
menu-display-private = 显示方式是各人自己的，请私聊我发 /display 来改。
menu-display-unknown = 没有“{ $typed }”这种显示方式。可以在 /display 后面写：文字、图片、确认、直接；也可以只发 /display 用按钮选。

menu-rules-which = 要看哪种玩法的规则？
menu-rules-in-full = 详细规则 ›
menu-rules-heading = <i>{ $game } · { $rules }</i>
menu-rules-house =
    <b>自定规矩</b>
    下面几条和原来的规则不同，其他各页已经按这几条写了。
menu-rules-unknown = 没有叫“{ $typed }”的玩法。可以选{ $known }。
menu-rules-which-table = 要看哪一桌的规则？
menu-rules-where = 你的牌桌：{ $where }
menu-rules-of-now = 这是本局的规则，下一局有改动。
menu-rules-of-next = 这是下一局起的规则，本局不适用。
menu-rules-see-now = ‹ 本局的规则
menu-rules-see-next = 下一局的规则 ›
menu-chosen = { $count ->
        [0] { $preset }
       *[other] { $preset }＋{ $count } 条自定规矩
    }
menu-difference = ✎ { $rule }：{ $value }（原为 { $usual }）

menu-settings-group =
    <b>本群设置</b>
    已入座的人和管理员可以改。正在打的一局，规则和时限不变。
menu-settings-private =
    <b>和电脑打牌的设置</b>
    正在打的一局，规则不变。每个群另有自己的设置。
menu-settings-closed = <b>设置</b>（发 /settings 可以再改）
menu-settings-forbidden = 只有已入座的人或管理员才能改设置。
menu-saved = { $what }：{ $new }。{ $when }
menu-changed = ⚙️ { $name } 改了{ $what }：{ $old } → <b>{ $new }</b>
menu-stake = 每台金额 ›
menu-zone = 时区 ›
menu-hints = 提示
menu-computers = 电脑
menu-computers-strong = 高手
menu-computers-basic = 新手
menu-computers-expert = 大师
menu-computers-page =
    <b>电脑</b>
    <b>新手</b>：打法简单，适合初学的人。
    <b>高手</b>：像老牌友一样，每一步都会权衡。
    <b>大师</b>：会猜别人的手牌并往后推演，每步最多想一秒。
    它们都看不到你的手牌。
menu-time = 出牌时限
menu-time-page =
    <b>出牌时限</b>
    超时会自动稳妥地出一手。吃碰和亮主的时间短一些，扣底长一些。想有空就打一手、慢慢打一天，就选不限时。
menu-time-none = 不限时
menu-game-heading = <b>{ $game }</b>：{ $rules }
menu-game-table = 这是现在这桌开桌时选的规则。在这里一改，以后就按它打，不再用{ $usual }。
menu-game-page = 选一套规则，或者点开下面的分类自定规矩。
menu-reset = 恢复原样…
menu-drop = 改用原样的<b>{ $preset }</b>，下面这些自定规矩就没有了：
menu-drop-key = 清除改动，改用{ $preset }
menu-section-page =
    <b>{ $game } › { $section }</b>
    点一条就能改。带 ✎ 的是自定规矩。
menu-rule-page =
    <b>{ $game } › { $rule }</b>
    { $about }

    现在是：<b>{ $value }</b>
menu-type = 输入数字…
menu-type-question = <b>{ $rule }</b>：请回复一个 { $least } 到 { $most } 的数字。
menu-type-refused = 这不是 { $least } 到 { $most } 的整数，请再回复一次。
menu-effect-now = 立即生效。
menu-effect-end = 下次打完一局时生效。
menu-effect-deal = 从下一局起生效。
menu-effect-match = 从下一场比赛起生效。
menu-effect-both = 从下一局起生效，正在打的比赛级数不变。
menu-effect-restart = 从下一局起生效。没打完的这一场要是接不下去，就另开一场。
menu-rotation = 轮流上桌
menu-rotation-page =
    <b>轮流上桌</b>
    打开后，有人排队时，每打完一局，坐得最久的人让位。关闭时，排队的人要等有人离座。

# /quiet

menu-quiet-key = 免打扰时段
menu-quiet =
    <b>免打扰时段</b>
    这段时间里没人能催你，我也不提醒。出牌时限在一小时或以上的牌桌，你的计时也会暂停，吃碰和亮主除外。
menu-quiet-set = 你的时段是 <b>{ $start }–{ $end }</b>，时区 { $zone }，当地现在是 { $now }。
menu-quiet-unset = 现在没有开启。可以点按钮，也可以直接发 <code>/quiet 23-8</code>。
menu-quiet-from = { $time } 开始 ›
menu-quiet-until = { $time } 结束 ›
menu-quiet-turn-on = 开启
menu-quiet-turn-off = 关闭
menu-quiet-choose-start = 几点开始免打扰？
menu-quiet-choose-end = 几点结束免打扰？
menu-quiet-choose-zone = 你用哪个城市的时间？
menu-quiet-other-zone = 其他…
menu-quiet-zone-question = 请回复城市名，或 <code>UTC+8</code> 这样的时差。
menu-quiet-private = 免打扰时段是各人自己的，请私聊我发 /quiet 来改。
menu-quiet-same = 开始和结束不能是同一个钟点。
menu-quiet-unknown = 看不懂“{ $typed }”，请写两个整点，例如 /quiet 23-8 北京；要关闭就发 /quiet 关。
