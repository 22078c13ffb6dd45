# The words of bot/core/lessons/shengji.toml: each lesson's title, its task, and its verdicts.

shengji-lessons = Two teams of two play cards in tricks, and fight over the points in them. Each lesson is one move in a prepared hand, and takes about a minute. They teach the Eighty Points rules, and nothing is scored.

shengji-lesson-following = Following suit
shengji-lesson-following-task = Everyone plays one card in turn: that is a trick. You must play the suit that was led if you can, and the highest card wins, with the ace on top. Spades were led, and you are last. Win the trick.
shengji-lesson-following-right = Your ♠︎A beat the ♠︎Q. Whoever wins a trick leads to the next, so the choice of suit is now yours.
shengji-lesson-following-wrong = That follows suit, but the ♠︎Q is higher and took the trick. One of your spades beats it.

shengji-lesson-points = Points
shengji-lesson-points-task = A 5 is worth 5 points, and a 10 or a K is worth 10. You and Bot 2, your partner, are the attackers: you need 80 points from your tricks. Your partner's ♦️A is winning. Add as many points as you can.
shengji-lesson-points-right = That is 10 points for your side. At 80 the attackers win the deal and become the dealers. Below it, the dealers go up a level or more. The first side to climb from 2 past A wins the match.
shengji-lesson-points-five = 5 points are good, but this trick was safe, and you had cards worth 10.
shengji-lesson-points-wrong = Your partner won the trick, but with no points in it. Give a K or a 10.

shengji-lesson-trumps = Trumps
shengji-lesson-trumps-task = Trumps beat every other suit. Here they are the jokers, all the 2s (the level being played) and the hearts. Spades were led and you have none, so you may play any card. Take the trick, with its ♠︎K.
shengji-lesson-trumps-right = That is a ruff, and 10 points for you. Even the smallest trump beats a plain ace. From the top, the trumps are the big joker, the little joker, ♥️2, the other 2s, and then ♥️A down to ♥️3.
shengji-lesson-trumps-wrong = A card of another plain suit never wins, however high it is. Play a trump, such as a small heart.

shengji-lesson-declaring = Declaring
shengji-lesson-declaring-task = The trump suit is chosen while the cards are dealt. Show a card of the level, here a 2, and its suit becomes trumps. You have two 2s among your first eight cards. Declare the suit that you have most of.
shengji-lesson-declaring-right = Hearts are trumps, and the rest of the cards are dealt. In a first deal, whoever declares is the dealer, and picks up the eight cards that are left over.
shengji-lesson-declaring-short = Spades are trumps now, but you had no spade except that 2, and five hearts. More trumps win more tricks.
shengji-lesson-declaring-wrong = You may pass, but then another player can choose the trumps first. Five hearts in eight cards are worth declaring.

shengji-lesson-kitty = The kitty
shengji-lesson-kitty-task = As the dealer you have picked up the kitty, the eight spare cards, and must bury any eight. If the attackers win the last trick, they get the buried points doubled. Bury eight weak cards: no points, trumps or aces.
shengji-lesson-kitty-right = There is nothing in the kitty for the attackers to win, and your strong cards are still in your hand. You lead to the first trick.
shengji-lesson-kitty-trump = You buried a trump, which could have won a trick. Hearts, 2s and jokers are all trumps.
shengji-lesson-kitty-points = You buried points, which count double for the attackers if they win the last trick. Keep your 5s, 10s and Ks for now.
shengji-lesson-kitty-wrong = You buried an ace, the best card of its suit. Bury small cards instead.

shengji-lesson-pairs = Pairs
shengji-lesson-pairs-task = There are two decks, so every card has a twin, and the two can be led together as a pair. Everyone then plays two cards, but only a higher pair, or a pair of trumps, can win. ♠︎99 was led. Beat it.
shengji-lesson-pairs-right = ♠︎QQ is a higher pair, so the trick is yours. A pair is hard to beat, which makes it a good lead.
shengji-lesson-pairs-wrong = Two different cards never beat a pair, not even an ace and a king. Play two identical spades.

shengji-lesson-tractors = Tractors
shengji-lesson-tractors-task = Pairs that are next to each other in one suit, like 77 88, make a tractor. Only a higher tractor of that suit, or a tractor of trumps, beats it. It is your lead, and you hold one. Find it and lead it.
shengji-lesson-tractors-right = ♠︎QQ JJ made everyone play four cards, and nobody could beat it. You won the trick, and lead again.
shengji-lesson-tractors-apart = Kings and nines are not next to each other, so those are only two pairs. Look at your spades.
shengji-lesson-tractors-wrong = You may lead that, but it is not just your tractor. Look for two pairs of neighbouring ranks, and lead those four cards.

shengji-lesson-throws = Throws
shengji-lesson-throws-task = You may lead several cards of one suit at once, if nobody can beat any part of them in that suit. That is a throw. You hold both aces of spades, so which other spade is safe? Throw all three.
shengji-lesson-throws-right = With both aces in your hand, nothing is above your ♠︎K, so the throw stood and won the trick. That is all you need for a first hand, where Hint is there to help.
shengji-lesson-throws-failed = Someone holds a spade above your small one, so the throw failed. You had to lead the small card alone, and each card that beats it cost 10 points.
shengji-lesson-throws-wrong = That is not the throw to find. Select both ♠︎A and the ♠︎K, and play them together.
