name-computer = 電腦{ $number }

button-unknown = 這個按鈕已經失效，請重新傳一次指令。
link-unknown = 這個連結無效。請在群組的牌桌下面按「入座」，或傳 /help 看說明。

trouble-anonymous = 你正以匿名管理員或頻道的身分發言，我認不出你是誰，也沒辦法發牌給你。請換回自己的帳號，或是直接按按鈕。
trouble-bug = 我這邊出了點問題，請再試一次。架設機器人的人可以在記錄檔裡查到原因。
trouble-command = 沒有這個指令，傳 /help 看看有哪些。
trouble-disk = 磁碟滿了或被佔用，沒能存下來，這一步不算。請稍後再試；一直這樣的話，請告訴架設機器人的人。
trouble-flood = 太快了，等幾秒再試。
trouble-telegram = 暫時查不到這個群組的資料，請再試一次。
trouble-text = 我只看得懂指令和按鈕。傳 /hand 看手牌，傳 /help 看說明。
trouble-unlisted = 這個機器人只在指定的群組裡使用。如果你在其中一個群組，請先到群組入座；不然請把這個編號告訴架設機器人的人：{ $chat }
