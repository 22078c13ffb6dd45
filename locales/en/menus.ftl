command-rules = The rules we play by
command-settings = House rules, turn time and more
command-language = Change the language
command-display = Pictures or text, and a second tap
command-help = How it all works

menu-home = ‹ Menu
menu-back = ‹ Back
menu-done = Done
menu-on = on
menu-off = off
menu-pair = { $name }: { $value }

# The welcome, and /help.

menu-greeting =
    <b>Welcome to Paizhuo, the card table.</b>
    Pick a game to play three computer players right now. To play with friends, add me to your group: your hand will come to you here.
menu-welcome =
    <b>Hello, I'm Paizhuo, the card table.</b>
    Pick a game to open a table. Each player gets their hand in a private chat with me, and I keep the scores, also of games at a real table.
menu-play = Play { $game }
menu-record = Score a real table
menu-rules = Rules
menu-settings = Settings
menu-language = 🌐 Language
menu-help = Help
menu-help-game = /{ $command } – { $game }
menu-help-group =
    <b>Open a table</b>
    { $games }
    Take a seat with /join and give it up with /leave. /deal starts, with computers in the empty seats. Your hand and its buttons come in a private chat with me. /table shows the table again, and /end closes it.

    <b>Keep the score</b>
    /scores, /history and /stats show how you stand. /record enters a hand from a real table, and /undo takes one back. /settle says who pays whom, and /paid notes a payment.

    <b>Good to know</b>
    If your time runs out, a safe move is made for you. Only those who can claim a tile are asked, so a pause can hint at a claim, as at a real table.
menu-help-private =
    <b>Play three computer players now</b>
    { $games }
    Tap the buttons under your hand to move. Hint suggests a move and says why. /hand shows your hand again, and /end stops the game.

    <b>Play with friends</b>
    Add me to your group, and open a table there. Your hand comes to you here, where nobody else sees it.

    <b>Good to know</b>
    /display gives you text in place of pictures, or a second tap before each move. Only those who can claim a tile are asked, so a pause can hint at a claim, as at a real table.

# /language

menu-language-own = 🌐 I speak to you in <b>{ $language }</b>.
menu-language-group = 🌐 This group's language is <b>{ $language }</b>. Everyone can choose their own for their hand, with /language in a private chat with me.
menu-language-changed = Set by { $name }.
menu-language-follow = Follow Telegram
menu-language-unknown = I don't speak “{ $typed }”. Send /language on its own to choose from the three that I do.

# /display

menu-display =
    <b>Your display</b>
    { $panel ->
        [text] Your hand comes as text, which suits slow links and screen readers.
       *[pictures] Your hand comes as a picture.
    }
    { $taps ->
        [confirm] Each discard or play asks for a second tap, so a slip costs nothing.
       *[once] One tap discards or plays.
    }
menu-display-key = Display
menu-display-key-pictures = Pictures
menu-display-key-text = Text only
menu-display-key-once = One tap
menu-display-key-confirm = Second tap
menu-display-private = The display is your own: send /display in a private chat with me.
menu-display-unknown = I don't know the display “{ $typed }”. Try /display text, pictures, confirm or once, or /display on its own for buttons.

# /rules

menu-rules-which = Which game's rules?
menu-rules-heading = <i>{ $game } · { $rules }</i>
menu-rules-house =
    <b>House rules</b>
    These differ from the preset. The other pages have them worked in.
menu-rules-unknown = I know no game or preset called “{ $typed }”. Send /rules on its own to choose.
menu-chosen = { $count ->
        [0] { $preset }
        [one] { $preset } + 1 house rule
       *[other] { $preset } + { $count } house rules
    }
menu-difference = ✎ { $rule }: { $value } (was { $usual })

# /settings

menu-settings-group =
    <b>This group's settings</b>
    Anyone at a table here, or an admin, can change them. Changes count from the next deal.
menu-settings-private =
    <b>Settings for your games against the computer</b>
    Changes count from the next deal. Each group has its own settings.
menu-settings-closed = <b>Settings</b> (change them with /settings)
menu-settings-forbidden = Only someone seated at a table here, or an admin of the group, can change the settings.
menu-saved = { $what }: { $new }. It counts from the next deal.
menu-changed = ⚙️ { $name } changed { $what }: { $old } → <b>{ $new }</b>
menu-next-deal = This counts from the next deal.
menu-stake = Stake ›
menu-zone = Time zone ›
menu-hints = Hints
menu-computers = Bots
menu-computers-strong = strong
menu-computers-basic = basic
menu-time = Turn time
menu-time-page =
    <b>Turn time</b>
    When it runs out, a safe move is made for the player. A claim or a declaration gets less time, and burying gets more. No limit suits a game spread over a day.
menu-time-none = No limit
menu-time-seconds = { $count } s
menu-time-minutes = { $count } min
menu-time-hours = { $count } h
menu-game-heading = <b>{ $game }</b>: { $rules }
menu-game-table = The open table plays { $preset } instead, until a rule is changed here.
menu-game-page = Choose a preset, or open a section to make house rules.
menu-reset = Reset…
menu-drop = Plain <b>{ $preset }</b> would drop these house rules:
menu-drop-key = Drop them and play { $preset }
menu-section-page =
    <b>{ $game } › { $section }</b>
    Tap a rule to change it. ✎ marks a house rule.
menu-rule-page =
    <b>{ $game } › { $rule }</b>
    Now: <b>{ $value }</b>
menu-type = Type a number…
menu-type-question = <b>{ $rule }</b>: reply with a number from { $least } to { $most }.
menu-type-refused = That is not a whole number from { $least } to { $most }. Please reply with one.
