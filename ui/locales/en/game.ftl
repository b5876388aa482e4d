game-vacant = Nobody became champion
game-undo = Undo the last throw
game-undo-title = Undo the last step?
game-undo-text = The game is over, and without that step its result may change.
game-reopen-title = Reopen this game?
game-reopen-text = Play goes on from where it ended, so the result may change.
game-left =
    { $count ->
        [one] One prize is left over.
       *[other] { $count } prizes are left over.
    }
game-ended-early = The game was ended early.
game-share-out = Share out

game-certificate = Certificate
game-picture = Save a picture
game-picture-untitled = Mid-Autumn Bobing
game-picture-last-throw = Last throw
game-retitle = Rename the game
game-deleted = The game is in the bin.

game-when = Throw { $number } · round { $round }
game-reigns = One champion after another
game-reign-crowned = First champion: { $level }
game-reign-took-crown = Took over: { $level }
game-reign-improved-crown = Went higher: { $level }
game-reign-lowered-crown = Went lower: { $level }
game-reign-lost-crown = Now the highest: { $level }
game-chart = Prizes won
game-replay = Replay
game-replay-play = Play or pause
game-replay-back = The throw before
game-replay-on = The next throw
game-reign-host = By the host’s word
game-value = Value

game-correct = Correct the result
game-fill-in = Add what is remembered
game-typed-over-text = This result was corrected by hand. The throws below are as they were played.
game-from-sheet = This result was typed in from the table’s sheet.
game-withdraw = Withdraw the typed result
game-withdraw-text = The prizes and the champion will follow from the throws again. Names and the date stay as they are now.
game-withdraw-sheet-text = The typed prizes and champion are removed, and the table has no result until one is entered again.

game-place = Place
game-best-first = Throws, the best first

game-only-champion = The table’s sheet names only the champion. The other prizes were handed out at the table.
game-handed-out = Handed out at the table
game-finished-on-paper = The table’s sheet gives this result. The throws below are those that were recorded.
game-awaits-sheet = Time was called, and this score sheet is still to come.
game-enter-sheet = Enter sheet
game-is-contest = This is the contest for a title that the table left vacant.
game-to-prizes = The table’s prizes
game-to-contest = The contest
game-contest-won = { $name } became this table’s champion in its contest.
game-contest-open = A contest decides this table’s champion.
game-contest-vacant = The table’s contest ended with no champion too.
