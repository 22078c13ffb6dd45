# Why the referee cannot plan these balances.

book-question-people = There are too many people: { $most } at most.
book-question-balance = The balance of "{ $name }" must be a whole number of at most 15 digits.
book-question-sum = The balances must sum to zero, and these sum to { $total }.
