# The score book: entries of every kind, periods, seasons and ratings.

book-kind-fine = Fine
book-kind-payment = Payment
book-kind-expense = Shared cost
book-kind-debt = Earlier debt
book-kind-conversion = Conversion
book-kind-stake = Stake applied
book-game-unnamed = Other games
book-headline = { $what }: { $changes }
book-note-long = That note is too long: { $most } characters at most. Nothing was recorded.
book-day-future = { $day } has not come yet. Nothing was recorded.
book-correct-same = That is what { $tag } says already, so it stays as it is.
book-correct-other-kind = { $tag } is another kind of entry. Undo it, then record the new one.
book-button-fix-or-undo = Correct or undo
book-export-no-arguments = I cannot export only “{ $word }”. Send /export by itself for the whole book, and filter it in your spreadsheet.
book-taken-back = ↩️ <b>{ $name } took back the correction of { $old }.</b> It is as before, now { $tag }.
book-taken-back-already = { $name } has taken back the correction already. Nothing more was changed.
book-taken-back-short = The correction was taken back.
book-take-back-not-yours = Only { $name }, who is paid, can take back that correction.
book-button-take-back = Take back the correction
