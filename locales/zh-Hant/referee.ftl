referee-too-long = 這一行超過了 { $limit } 個字元。
referee-too-deep = 清單和物件的巢狀結構超過了 { $limit } 層。
referee-bad-bytes = 這一行有亂碼，請把檔案存成 UTF-8 編碼。
referee-not-json = 這一行從第 { $column } 個字元起不是有效的 JSON。每行請寫一個完整的問題。
referee-not-object = 問題必須是一個 JSON 物件，並寫明要問什麼。
referee-not-number = { $word } 不是 JSON 允許的數字。
referee-huge-number = 有個數字超過了 { $limit } 位。
referee-twice = 「{ $field }」出現了兩次。
