referee-too-long = 这一行超过了 { $limit } 个字符。
referee-too-deep = 列表和对象的嵌套超过了 { $limit } 层。
referee-bad-bytes = 这一行有乱码，请把文件存为 UTF-8 编码。
referee-not-json = 这一行从第 { $column } 个字符起不是有效的 JSON。每行请写一个完整的问题。
referee-not-object = 问题必须是一个 JSON 对象，并写明要问什么。
referee-not-number = { $word } 不是 JSON 允许的数字。
referee-huge-number = 有个数字超过了 { $limit } 位。
referee-twice = “{ $field }”出现了两次。
