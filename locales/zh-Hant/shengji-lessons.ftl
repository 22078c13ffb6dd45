shengji-lessons = 四個人兩兩搭檔，一輪一輪地出牌，爭搶裡面的分。每課擺好一個牌局，只打一手，大約一分鐘。教的是{ shengji-preset-eighty }規則，不記輸贏。

shengji-lesson-following = 跟牌
shengji-lesson-following-task = 每人輪流出一張，叫一輪。首家出什麼花色，你有就必須跟；最大的贏，A 最大。這輪出的是黑桃，你最後出。把它贏下來。
shengji-lesson-following-right = 你的 ♠︎A 大過了 ♠︎Q。誰贏了這輪，下一輪就由誰先出，花色隨你選。
shengji-lesson-following-wrong = 花色跟對了，但 ♠︎Q 更大，這輪被它拿走了。你有一張黑桃比它大。

shengji-lesson-points = 分牌
shengji-lesson-points-task = 5 算 5 分，10 和 K 各算 10 分。你和對家是閒家，要從贏到的牌裡抓夠 80 分。對家的 ♦️A 已經最大了，盡量多給他加分。
shengji-lesson-points-right = 你們得了 10 分。閒家抓夠 80 分就贏，上台坐莊；不夠，莊家就升級。從 2 打起，先打過 A 的一方贏下整場。
shengji-lesson-points-five = 5 分也不錯，不過這輪穩贏，你還有值 10 分的牌。
shengji-lesson-points-wrong = 對家贏了這輪，可裡面一分也沒有。給他一張 K 或 10。

shengji-lesson-trumps = 主牌
shengji-lesson-trumps-task = 主牌比其他花色都大。這局的主牌是大小王、所有的 2（這局打 2）和紅心。首家出黑桃，你一張也沒有，可以隨便出。把這輪連同 ♠︎K 拿下。
shengji-lesson-trumps-right = 這叫斃，你得了 10 分。最小的主牌也大過副牌的 A。主牌從大到小是：大王、小王、♥️2、其他的 2，再從 ♥️A 到 ♥️3。
shengji-lesson-trumps-wrong = 墊別的副牌，再大也贏不了。出一張主牌，比如小紅心。

shengji-lesson-declaring = 亮主
shengji-lesson-declaring-task = 主花色是發牌時定的：亮出一張級牌（這局是 2），它的花色就是主。你的頭八張牌裡有兩張 2。亮你最多的那門。
shengji-lesson-declaring-right = 紅心是主，剩下的牌也發完了。第一局誰亮主誰坐莊，並拿起最後剩下的八張牌。
shengji-lesson-declaring-short = 現在黑桃是主，可你剛才除了這張 2 沒有黑桃，紅心卻有五張。主牌越多，贏的輪數越多。
shengji-lesson-declaring-wrong = 可以不亮，但別人可能搶先定主。八張裡有五張紅心，值得亮。

shengji-lesson-kitty = 扣底
shengji-lesson-kitty-task = 你坐莊，拿起了八張底牌，現在要任選八張扣回去。閒家要是贏了最後一輪，底牌裡的分加倍歸他們。請扣八張小牌：不扣分，不扣主，不扣 A。
shengji-lesson-kitty-right = 底牌裡沒有分給閒家摳，大牌也都還在手裡。第一輪由你先出。
shengji-lesson-kitty-trump = 你扣了主牌，它本來可能贏一輪。紅心、2 和大小王都是主。
shengji-lesson-kitty-points = 你扣了分，閒家贏下最後一輪就能加倍拿走。5、10 和 K 先留著。
shengji-lesson-kitty-wrong = 你扣了 A，它是那門裡最大的牌。改扣小牌吧。

shengji-lesson-pairs = 對子
shengji-lesson-pairs-task = 用的是兩副牌，每張牌都有兩張，可以當對子一起出。這時每人都出兩張，但只有更大的對子或主牌對子才能贏。首家出了 ♠︎99，管住它。
shengji-lesson-pairs-right = ♠︎QQ 是更大的對子，這輪歸你。對子不容易被管住，很適合先出。
shengji-lesson-pairs-wrong = 兩張不同的牌管不住對子，A 加 K 也不行。出兩張一樣的黑桃。

shengji-lesson-tractors = 拖拉機
shengji-lesson-tractors-task = 同一門裡相連的對子，比如 77 88，叫拖拉機。只有同門更大的拖拉機或主牌拖拉機才管得住。輪到你先出，你手裡就有一個。找到它，打出去。
shengji-lesson-tractors-right = ♠︎QQ JJ 讓每人都跟了四張，誰也管不住。你贏了這輪，接著先出。
shengji-lesson-tractors-apart = K 和 9 不相連，這只是兩個對子。看看你的黑桃。
shengji-lesson-tractors-wrong = 這樣出也可以，但要找的是拖拉機：大小相連的兩個對子，只出這四張。

shengji-lesson-throws = 甩牌
shengji-lesson-throws-task = 同一門的幾張牌，只要每一部分別人在這門裡都管不住，就可以一起出，叫甩牌。兩張黑桃 A 都在你手裡，那還有哪張黑桃也是最大的？把這三張一起甩出去。
shengji-lesson-throws-right = 兩張 A 都在你手裡，沒有黑桃大過你的 ♠︎K，所以甩牌成功，贏了這輪。現在可以打第一局了，拿不準就按「提示」。
shengji-lesson-throws-failed = 別人有黑桃大過你的小牌，甩牌失敗。你只能單出那張小牌，每有一張能管住它的牌，還要罰 10 分。
shengji-lesson-throws-wrong = 要甩的不是這個。選上兩張 ♠︎A 和 ♠︎K，一起出。
