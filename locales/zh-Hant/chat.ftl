name-computer = 電腦{ $number }

button-unknown = 這個按鈕已經失效，請重新傳一次指令。
button-without-message = Telegram 沒告訴我這個按鈕屬於哪則訊息，所以這一下不算。請再按一次，或重新傳一次指令。
link-unknown = 這個連結無效。請在群組的牌桌下面按「入座」，或傳 /help 看說明。

file-sent-in-dm = 這個群組不允許我傳檔案，已經私訊傳給你了。
file-forbidden = 這個群組不允許我傳檔案，我也沒辦法私訊你。請先打開和我的私訊按「開始」，再回群組重傳一次；或是請管理員允許傳檔案。
file-forbidden-anonymous = 這個群組不允許我傳檔案，而你正在匿名發言。請換回自己的帳號再傳一次，我會私訊傳給你；或是在群組裡允許傳檔案。

trouble-admin-unconfirmed = Telegram 不肯告訴我誰是群組管理員。如果你是，請把我也設為管理員。
trouble-anonymous = 你正以匿名管理員或頻道的身分發言，我認不出你是誰，也沒辦法發牌給你。請換回自己的帳號，或是直接按按鈕。
trouble-bug = 我這邊出了點問題，請再試一次。架設機器人的人可以在記錄檔裡查到原因。
trouble-command = 沒有這個指令，傳 /help 看看有哪些。
trouble-damaged = 資料庫損壞了，這一步不算。請告訴架設機器人的人，用備份還原。
trouble-disk = 磁碟滿了或被佔用，沒能存下來，這一步不算。請稍後再試；一直這樣的話，請告訴架設機器人的人。
trouble-flood = 太快了，等幾秒再試。
trouble-telegram = 暫時查不到這個群組的資料，請再試一次。
trouble-text = 我只看得懂指令和按鈕。傳 /hand 看手牌，傳 /help 看說明。
trouble-unlisted = 這個機器人只在指定的群組裡使用。如果你在其中一個群組，請先到群組入座；不然請把這個編號告訴架設機器人的人：{ $chat }
