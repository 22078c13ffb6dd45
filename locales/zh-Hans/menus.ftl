command-rules = 查看这里的规则
command-settings = 自定规矩、出牌时限等设置
command-language = 切换语言
command-display = 图片或文字，出牌要不要确认
command-help = 使用说明

menu-home = ‹ 主菜单
menu-back = ‹ 返回
menu-done = 完成
menu-on = 开
menu-off = 关
menu-pair = { $name }：{ $value }

menu-greeting =
    <b>欢迎来到牌桌！</b>
    选一种玩法，马上和三个电脑打一局。想和朋友打，就把我拉进群里，你的手牌会发到这里。
menu-welcome =
    <b>大家好，我是牌桌。</b>
    选一种玩法就能开桌。各人的手牌我会私聊发，输赢我来记；线下打的牌也能记。
menu-play = 打{ $game }
menu-record = 给线下牌桌记分
menu-rules = 规则
menu-settings = 设置
menu-language = 🌐 语言
menu-help = 说明
menu-help-game = /{ $command } { $game }
menu-help-group =
    <b>开桌</b>
    { $games }
    /join 入座， /leave 离座。 /deal 发牌，空位由电脑补上。手牌和按钮我会私聊发给你。 /table 重新显示牌桌， /end 散桌。

    <b>记分</b>
    /scores 看比分， /history 看记录， /stats 看统计。 /record 记一局线下的牌， /undo 撤销。 /settle 算谁该给谁， /paid 记下已付的钱。

    <b>小提示</b>
    超时会自动替你稳妥地出一手。只有能吃碰杠胡的人才会被问到，所以和真牌桌一样，停顿一下可能就是有人要牌。
menu-help-private =
    <b>马上和三个电脑打</b>
    { $games }
    点手牌下面的按钮出牌。“提示”会告诉你怎么打、为什么。 /hand 重新显示手牌， /end 散桌。

    <b>和朋友打</b>
    把我拉进群里，在群里开桌。你的手牌会发到这里，别人看不到。

    <b>小提示</b>
    /display 可以改成纯文字，或者每次出牌都再确认一下。只有能吃碰杠胡的人才会被问到，所以和真牌桌一样，停顿一下可能就是有人要牌。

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
menu-rules-heading = <i>{ $game } · { $rules }</i>
menu-rules-house =
    <b>自定规矩</b>
    下面几条和原来的规则不同，其他各页已经按这几条写了。
menu-rules-unknown = 没有叫“{ $typed }”的玩法。只发 /rules 就能用按钮选。
menu-chosen = { $count ->
        [0] { $preset }
       *[other] { $preset }＋{ $count } 条自定规矩
    }
menu-difference = ✎ { $rule }：{ $value }（原为 { $usual }）

menu-settings-group =
    <b>本群设置</b>
    已入座的人和管理员可以改，从下一局起生效。
menu-settings-private =
    <b>和电脑打牌的设置</b>
    从下一局起生效。每个群另有自己的设置。
menu-settings-closed = <b>设置</b>（发 /settings 可以再改）
menu-settings-forbidden = 只有已入座的人或管理员才能改设置。
menu-saved = { $what }：{ $new }。从下一局起生效。
menu-changed = ⚙️ { $name } 改了{ $what }：{ $old } → <b>{ $new }</b>
menu-next-deal = 从下一局起生效。
menu-stake = 每台金额 ›
menu-zone = 时区 ›
menu-hints = 提示
menu-computers = 电脑
menu-computers-strong = 高手
menu-computers-basic = 新手
menu-time = 出牌时限
menu-time-page =
    <b>出牌时限</b>
    超时会自动稳妥地出一手。吃碰和亮主的时间短一些，扣底长一些。想有空就打一手、慢慢打一天，就选不限时。
menu-time-none = 不限时
menu-time-seconds = { $count } 秒
menu-time-minutes = { $count } 分钟
menu-time-hours = { $count } 小时
menu-game-heading = <b>{ $game }</b>：{ $rules }
menu-game-table = 现在这桌打的是{ $preset }；在这里改了规则，就会跟着改。
menu-game-page = 选一套规则，或者点开下面的分类自定规矩。
menu-reset = 恢复原样…
menu-drop = 改用原样的<b>{ $preset }</b>，下面这些自定规矩就没有了：
menu-drop-key = 清除改动，改用{ $preset }
menu-section-page =
    <b>{ $game } › { $section }</b>
    点一条就能改。带 ✎ 的是自定规矩。
menu-rule-page =
    <b>{ $game } › { $rule }</b>
    现在是：<b>{ $value }</b>
menu-type = 输入数字…
menu-type-question = <b>{ $rule }</b>：请回复一个 { $least } 到 { $most } 的数字。
menu-type-refused = 这不是 { $least } 到 { $most } 的整数，请再回复一次。
