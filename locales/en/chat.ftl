# What any command or button may be answered with.

name-computer = Bot { $number }

button-unknown = That button no longer works. Send the command again.
link-unknown = That link is not one of mine. Tap Join under the table in your group, or send /help.

trouble-anonymous = You are writing anonymously or as a channel, so I cannot tell who you are or send you a hand. Switch to your own account, or tap a button.
trouble-bug = Something went wrong on my side. Please try again; the host can find the cause in the log.
trouble-command = I don't know that command. /help lists them.
trouble-disk = I could not save that, because my disk is full or locked, so it did not count. Try again shortly, and tell the host if it goes on.
trouble-flood = That is too many at once. Wait a few seconds, then try again.
trouble-telegram = Telegram did not answer my question about this chat. Please try again.
trouble-text = I only understand commands and buttons. /hand shows your hand, and /help the rest.
trouble-unlisted = This bot serves only the chats that its host has listed. If you play in one of them, start there. Otherwise give the host this chat's number: { $chat }
