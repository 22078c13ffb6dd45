duration-hours = { $count } 小時
duration-minutes = { $count } 分鐘
duration-seconds = { $count } 秒
