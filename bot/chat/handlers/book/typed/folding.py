"""One form for all the ways of typing the same words."""

from bot.chat.typed.clean import clean

_PAIRS = """
臺台 檯台 黃黄 東东 莊庄 贏赢 給给 還还 轉转 帳账 賬账 塊块 圓圆 幣币 錢钱 兩两 負负 閒闲 閑闲 級级
經经 撿捡 機机 砲炮 無无 設设
將将 開开 從从 沒没 點点 個个 風风 時时 間间 區区 灣湾 倫伦 羅罗 馬马 紐纽 約约 磯矶 歐欧 鎊镑
陳陈 張张 劉刘 楊杨 趙赵 吳吴 孫孙 鄭郑 謝谢 許许 韓韩 馮冯 鄧邓 蕭萧 蔣蒋 葉叶 蘇苏 呂吕 盧卢 鍾钟
鐘钟 譚谭 陸陆 範范 賈贾 韋韦 鄒邹 閻阎 龍龙 賀贺 顧顾 龔龚 萬万 嚴严 湯汤 溫温 賴赖 繆缪 魯鲁 歸归
顏颜 喬乔 齊齐 聶聂 關关 畢毕 紀纪 項项 藍蓝 鮑鲍 華华 樓楼 應应 單单 寧宁 習习 駱骆 塗涂 饒饶 諸诸
媽妈 爺爷 嬸婶 孃娘 兒儿 師师 闆板 總总 長长 親亲 偉伟 強强 軍军 傑杰 濤涛 剛刚 輝辉 鵬鹏 飛飞
國国 慶庆 榮荣 貴贵 義义 禮礼 學学 書书 誠诚 興兴 勝胜 順顺 發发 財财 寶宝 貝贝 樂乐 愛爱 麗丽
靜静 豔艳 艷艳 紅红 蘭兰 鳳凤 雲云 潔洁 瑩莹 穎颖 嬌娇 曉晓 夢梦 詩诗 語语 婭娅 瓊琼 蓮莲 鳴鸣 陽阳
鋒锋 銘铭 錦锦 銀银 鐵铁 鋼钢 凱凯 維维 賢贤 軒轩 遠远 達达 進进 連连 廣广 漢汉 澤泽 濱滨 潤润 淵渊
嶺岭 楓枫 樹树 棟栋 權权 聰聪 穩稳 園园 嵐岚 儀仪 傳传 億亿 豐丰 獻献 綺绮 純纯 紹绍 繼继 綠绿
貓猫 魚鱼 鳥鸟 豬猪 雞鸡 鴻鸿 駿骏 騰腾 頭头 雙双 歡欢 煒炜 燁烨 煥焕 瑋玮 瑤瑶 韻韵 嫻娴 嬋婵 蘋苹
"""
"""Traditional to simplified: the book's own words, and characters that are common in names."""

_SAME = str.maketrans(
    {pair[0]: pair[1] for pair in _PAIRS.split()}
    | dict.fromkeys("−–—‐‒", "-")
    | dict.fromkeys("‘’", "'")
    | {"。": ".", "、": ",", "\ufe0f": ""}
)


def fold(text: str) -> str:
    """Clean and in simplified characters. It is for comparing, never for showing."""
    return clean(text).translate(_SAME).strip()
