# What any command or button may be answered with.

name-computer = Bot { $number }

button-unknown = That button no longer works. Send the command again.
button-without-message = Telegram did not tell me which message that button is under, so I did nothing. Tap it again, or send the command again.
link-unknown = That link is not one of mine. Tap Join under the table in your group, or send /help.

file-sent-in-dm = I may not send files in this group, so I have sent it to you in our private chat.
file-forbidden = I may not send files in this group, and I cannot write to you in private. Open my private chat, press Start and ask here again, or have an admin allow files.
file-forbidden-anonymous = I may not send files in this group, and you are writing anonymously. Ask again from your own account and I will send it in private, or allow files here.

trouble-admin-unconfirmed = Telegram will not tell me who is an admin of the group. If you are one, make me an admin too.
trouble-anonymous = You are writing anonymously or as a channel, so I cannot tell who you are or send you a hand. Switch to your own account, or tap a button.
trouble-bug = Something went wrong on my side. Please try again; the host can find the cause in the log.
trouble-command = I don't know that command. /help lists them.
trouble-damaged = My database is damaged, so that did not count. Please tell the host, who can restore a backup.
trouble-disk = I could not save that, because my disk is full or locked, so it did not count. Try again shortly, and tell the host if it goes on.
trouble-flood = That is too many at once. Wait a few seconds, then try again.
trouble-telegram = Telegram did not answer my question about this chat. Please try again.
trouble-text = I only understand commands and buttons. /hand shows your hand, and /help the rest.
trouble-unlisted = This bot serves only the chats that its host has listed. If you play in one of them, start there. Otherwise give the host this chat's number: { $chat }
