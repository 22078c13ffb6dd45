# Why a line sent to the referee is not a question at all.

referee-too-long = The line is longer than { $limit } characters.
referee-too-deep = Lists and objects are nested more than { $limit } deep.
referee-bad-bytes = The line is not valid text. Save the file as UTF-8.
referee-not-json = The line is not valid JSON at column { $column }. Put one whole question on each line.
referee-not-object = A question must be a JSON object with an "ask" field.
referee-not-number = { $word } is not a number that JSON allows.
referee-huge-number = A number has more than { $limit } digits.
referee-twice = The field "{ $field }" appears twice.
