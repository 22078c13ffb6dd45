# Why a question to the referee cannot be read.

question-missing = The field "{ $field }" is missing.
question-type = The field "{ $field }" must be { $kind ->
        [int] a whole number
        [bool] true or false
        [list] a list
        [texts] a list of strings
        [dict] an object
       *[str] a string
    }.
question-choice = The field "{ $field }" cannot be "{ $value }". Use one of: { $choices }.
question-range = The field "{ $field }" must be from { $least } to { $most }.
question-house-rule = This game has no house rule "{ $value }". Use one of: { $choices }.
