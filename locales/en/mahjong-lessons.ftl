# The words of bot/core/lessons/mahjong.toml: each lesson's title, its task, and its verdicts.

mahjong-lessons = Be the first to turn your tiles into five sets and a pair. Each lesson is one move in a prepared hand, and takes about a minute. They teach the Classic rules, and nothing is scored.

mahjong-lesson-sets = Sets
mahjong-lesson-sets-task = Your tiles are at the bottom, in three suits: characters (m), dots (p) and bamboo (s). You need five sets and a pair. A set is three in a row, like 1m 2m 3m, or three alike, like 9p 9p 9p. Discard the one tile that fits nothing.
mahjong-lesson-sets-right = The North wind stood alone. You keep four sets, the pair 2s 2s, and 6m 7m, which a 5m or an 8m will make the fifth set.
mahjong-lesson-sets-partial = 6m and 7m are neighbours: one more tile makes them a set. Look for a tile with no neighbour and no match.
mahjong-lesson-sets-pair = 2s 2s was your pair, and a winning hand needs one. Look for a tile with no neighbour and no match.
mahjong-lesson-sets-wrong = That tile was part of a finished set. Look for a tile with no neighbour and no match.

mahjong-lesson-winning = Winning
mahjong-lesson-winning-task = On each turn you draw a tile and discard one. You were waiting for a 5m or an 8m, and have just drawn an 8m. Are there five sets and a pair now? Then tap Win.
mahjong-lesson-winning-right = Five sets and a pair: you win, and everyone's tiles are shown. The numbers are tai, the points of this game. The last two lessons explain them.
mahjong-lesson-winning-wrong = The hand was complete: 123m, 678m, 456p, 999p, 789s and the pair 22s. Tap Win instead of discarding.

mahjong-lesson-pung = Pung
mahjong-lesson-pung-task = You can also take a tile that someone discards. Three alike are a pung, and you may claim one from any player. A Red dragon (中) has been discarded, and you hold two. Claim it.
mahjong-lesson-pung-right = The three Reds now lie face up as one of your five sets. The turn jumps to you, and you would discard next.
mahjong-lesson-pung-wrong = You passed, so that Red is gone for good, and only one more exists. Tap Pung to take it.

mahjong-lesson-chow = Chow
mahjong-lesson-chow-task = Three in a row are a chow. You may claim one only from the player just before you, who has discarded a 5s. There are three ways to use it. Choose the chow that breaks none of your sets.
mahjong-lesson-chow-right = 3s 4s 5s is laid down, and 6s 7s 8s is still whole in your hand: two sets from your bamboo.
mahjong-lesson-chow-breaks = That is a chow, but it broke up 6s 7s 8s, so you have no more sets than before. Use the 3s and the 4s.
mahjong-lesson-chow-wrong = You let a set go by: your 3s and 4s were waiting for that 5s.

mahjong-lesson-kong = Kongs, flowers
mahjong-lesson-kong-task = You have drawn your fourth 9p. Four alike are a kong: it counts as one set, earns tai, and gives you an extra draw. Make the kong.
mahjong-lesson-kong-right = The kong is worth 4 tai. Your extra draw was Spring, a bonus tile. Flowers and whites are laid aside for tai and replaced by themselves, so you drew again: an 8m.
mahjong-lesson-kong-wrong = A discard ends your turn with no kong and no extra draw. Tap Kong.

mahjong-lesson-wilds = Wilds
mahjong-lesson-wilds-task = Two tiles are flipped before each hand, and their copies are wild: here 8s and West. A wild stands for any tile of a set or pair, and is never discarded. You hold a wild 8s and a lone 4p, and a 6p is discarded. Can you win?
mahjong-lesson-wilds-right = Your wild stood for the 5p in 4p 5p 6p. You may take the winning tile from any player, and a win comes before any pung or chow.
mahjong-lesson-wilds-wrong = That was a win: with the wild as a 5p, 4p 5p 6p is your fifth set. Tap Win.

mahjong-lesson-tai = Counting tai
mahjong-lesson-tai-task = Some wins are worth more tai than others. One suit with only winds and dragons beside it is a half flush, worth 7. And a win of 13 or more is doubled. Discard so that you wait for a half flush.
mahjong-lesson-tai-right = The next player threw a 5p, and you won. Your flower and your Red pung make a base of 2. The half flush adds 7, and having no wild 7 more. That is 16, doubled to 32.
mahjong-lesson-tai-mixed = Now you wait for a second 9s, and bamboo spoils the flush. That win would be 9 tai, too few to double.
mahjong-lesson-tai-wrong = That broke a set, and the 9s still spoils the flush. Keep the dots, the winds and the dragons.

mahjong-lesson-paying = Who pays whom
mahjong-lesson-paying-task = All three others pay a winner, whoever threw the tile. Every payment to or from the dealer, here Bot 1, is doubled. Bot 2 has discarded the 8m that you need. Win, and see who pays.
mahjong-lesson-paying-right = You won 9 tai: Bot 2 and Bot 3 pay 9 each, and the dealer 18. The losers then compare their bases. Bot 3's two flowers make 3, so it gets 3 from Bot 2 and 6 from the dealer. Tai count even when you lose.
mahjong-lesson-paying-wrong = Nobody pays until someone wins, and that 8m completed your hand. Tap Win.
