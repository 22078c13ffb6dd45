command-rules = The rules we play by
command-settings = House rules, turn time and more
command-language = Change the language
command-display = Pictures or text, and a second tap
command-help = How it all works
command-quiet = Hours in which your long turns wait

menu-home = ‹ Menu
menu-back = ‹ Back
menu-done = Done
menu-on = on
menu-off = off
menu-pair = { $name }: { $value }
menu-not-yours = Someone else opened this menu. Send /{ $command } for your own.
menu-separator = { "; " }

# The welcome, and /help.

menu-greeting =
    <b>Welcome to Paizhuo, the card table.</b>
    Pick a game to play three computer players right now, or learn one in a few minutes. To play with friends, add me to your group: your hand will come to you here.
menu-welcome =
    <b>Hello, I'm Paizhuo, the card table.</b>
    Pick a game to open a table. Each player gets their hand in a private chat with me, and I keep the scores, also of games at a real table.
    If other bots are here too, make me an admin, or Telegram may not pass your commands on to me.
menu-play = Play { $game }
menu-record = Score a real table
menu-rules = Rules
menu-settings = Settings
menu-language = 🌐 Language
menu-help = Help
menu-help-command = /{ $command } – { $meaning }
menu-help-group =
    <b>Open a table</b>
    { $games }
    To choose how many play or how long: <code>/mahjong 3 players</code>, <code>/mahjong 8</code> for 8 hands, <code>/mahjong 4 rounds</code>.
    { $topics }
menu-help-private =
    <b>Play computer players now</b>
    { $games }
    To choose how many play or how long: <code>/mahjong 3 players</code>, <code>/mahjong 8</code> for 8 hands, <code>/mahjong 4 rounds</code>.
    To play with friends, add me to your group and open a table there.
    { $topics }
menu-help-topic-table = <b>At the table</b>
menu-help-topic-scores = <b>Keep the score</b>
menu-help-topic-money = <b>Settle up</b>
menu-help-topic-settings = <b>Rules and settings</b>
menu-help-note-group-table = Your hand and its buttons come in a private chat with me. If your time runs out, a safe move is made for you. Only those who can claim a tile are asked, so a pause can hint at a claim, as at a real table.
menu-help-note-private-table = Tap the buttons under your hand to move. Hint suggests a move and says why. Only those who can claim a tile are asked, so a pause can hint at a claim, as at a real table.
menu-help-note-group-settings = In a private chat with me, <code>/display</code> chooses pictures or text, and <code>/quiet</code> sets your quiet hours.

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
menu-rules-in-full = Full rules ›
menu-rules-heading = <i>{ $game } · { $rules }</i>
menu-rules-house =
    <b>House rules</b>
    These differ from the preset. The other pages have them worked in.
menu-rules-unknown = I know no game or preset called “{ $typed }”. These are the ones: { $known }.
menu-rules-which-table = Which table's rules?
menu-rules-where = Your table: { $where }
menu-rules-of-now = These hold for the hand in play. The next deal's differ.
menu-rules-of-next = These hold from the next deal, and not for the hand in play.
menu-rules-see-now = ‹ The hand in play
menu-rules-see-next = The next deal ›
menu-chosen = { $count ->
        [0] { $preset }
        [one] { $preset } + 1 house rule
       *[other] { $preset } + { $count } house rules
    }
menu-difference = ✎ { $rule }: { $value } (was { $usual })

# /settings

menu-settings-group =
    <b>This group's settings</b>
    Anyone at a table here, or an admin, can change them. A hand in play keeps its rules and its turn time.
menu-settings-private =
    <b>Settings for your games against the computer</b>
    A hand in play keeps its rules. Each group has its own settings.
menu-settings-closed = <b>Settings</b> (change them with /settings)
menu-settings-forbidden = Only someone seated at a table here, or an admin of the group, can change the settings.
menu-saved = { $what }: { $new }. { $when }
menu-changed = ⚙️ { $name } changed { $what }: { $old } → <b>{ $new }</b>
menu-stake = Stake ›
menu-zone = Time zone ›
menu-hints = Hints
menu-computers = Bots
menu-computers-strong = strong
menu-computers-basic = basic
menu-computers-expert = expert
menu-computers-page =
    <b>Bots</b>
    <b>basic</b> plays simply, and suits newcomers.
    <b>strong</b> weighs each move, as a practised player does.
    <b>expert</b> imagines the hidden hands and plays its moves out, which takes it up to a second.
    None of them sees your hand.
menu-time = Turn time
menu-time-page =
    <b>Turn time</b>
    When it runs out, a safe move is made for the player. A claim or a declaration gets less time, and burying gets more. No limit suits a game spread over a day.
menu-time-none = No limit
menu-game-heading = <b>{ $game }</b>: { $rules }
menu-game-table = The open table was opened with this preset. A change here makes it the usual one, in place of { $usual }.
menu-game-page = Choose a preset, or open a section to make house rules.
menu-reset = Reset…
menu-drop = Plain <b>{ $preset }</b> would drop these house rules:
menu-drop-key = Drop them and play { $preset }
menu-section-page =
    <b>{ $game } › { $section }</b>
    Tap a rule to change it. ✎ marks a house rule.
menu-rule-page =
    <b>{ $game } › { $rule }</b>
    { $about }

    Now: <b>{ $value }</b>
menu-type = Type a number…
menu-type-question = <b>{ $rule }</b>: reply with a number from { $least } to { $most }.
menu-type-refused = That is not a whole number from { $least } to { $most }. Please reply with one.
menu-effect-now = This counts at once.
menu-effect-end = This counts from the next time that a hand ends.
menu-effect-deal = This counts from the next deal.
menu-effect-match = This counts from the next match.
menu-effect-both = This counts from the next deal. A match under way keeps its levels.
menu-effect-restart = This counts from the next deal. If the match under way cannot go on with it, a new one starts.
menu-rotation = Take turns for seats
menu-rotation-page =
    <b>Take turns for seats</b>
    When this is on and people are waiting for a seat, whoever has sat longest gives way after each hand. When it is off, they wait until someone leaves.

# /quiet

menu-quiet-key = Quiet hours
menu-quiet =
    <b>Quiet hours</b>
    In these hours nobody can nudge you, and I send no reminders. Where turns last an hour or more, your clock stops too, except for claims and declarations.
menu-quiet-set = Yours are <b>{ $start }–{ $end }</b> in { $zone }, where it is now { $now }.
menu-quiet-unset = You have none. Turn them on here, or type them: <code>/quiet 23-8</code>.
menu-quiet-from = From { $time } ›
menu-quiet-until = Until { $time } ›
menu-quiet-turn-on = Turn on
menu-quiet-turn-off = Turn off
menu-quiet-choose-start = When do your quiet hours start?
menu-quiet-choose-end = When do your quiet hours end?
menu-quiet-choose-zone = Which city keeps your time?
menu-quiet-other-zone = Another…
menu-quiet-zone-question = Reply with your capital, or an offset such as <code>UTC+8</code>.
menu-quiet-private = Quiet hours are your own: send /quiet in a private chat with me.
menu-quiet-same = Quiet hours cannot start and end at the same hour.
menu-quiet-unknown = I cannot read “{ $typed }” as two whole hours. Try /quiet 23-8, /quiet 11pm-8am Madrid or /quiet off.
