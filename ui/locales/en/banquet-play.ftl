play-not-started = Play has not started
play-not-started-text = Once it does, every table shows here with its champion, and score sheets are typed in here.
play-search = Table; Enter opens its sheet
play-no-tables = No table fits.
play-progress = Tables finished: { $over } of { $count }
play-attendance = { $count } here{ $absent ->
        [0] {""}
        [one] , one no-show
       *[other] , { $absent } no-shows
    }
play-finish = should end by { $time }

play-state-all = All
play-state-waiting = No throws yet
play-state-playing = Playing
play-state-awaits-paper = Sheet missing
play-state-vacant = No champion
play-state-done = Finished
play-state-empty = Nobody here
play-minutes = about { $minutes } min left
play-from-sheet = From its sheet
play-only-champion = Champion only
play-to-game = Play
play-see-game = Result
play-enter-sheet = Enter sheet
play-correct-sheet = Edit sheet
play-next-sheet =
    { $count ->
        [one] Enter the last sheet
       *[other] Enter the { $count } missing sheets
    }

play-call-time = Call time
play-call-time-text = Every table stops now. Where throws are recorded ({ $playing }), whoever leads is champion. Tables with none ({ $waiting }) await their sheets. This can be taken back.
play-resume = Let the tables play on
play-resume-text = The final is drawn already. If a table’s champion changes, it must be drawn again.
play-resumed = The tables play on, except those whose sheets are in.

play-contests =
    { $count ->
        [one] Open a contest at one table
       *[other] Open contests at { $count } tables
    }
play-open-contest = Open a contest
play-next-contest = Play the next contest
play-to-contest = Play it
play-see-contest = Contest
play-begin = Begin
play-too-few = Tables with too few people left for a contest: { $count }. The final can go ahead without them.
play-contest-waiting = Contest open
play-contest-playing = In its contest
play-contest-awaits-paper = Contest awaited
play-contest-vacant = Contest undecided
play-contest-done = By contest
play-enter-contest = Enter winner
play-cancel-contest = Cancel the contest
play-cancel-text = The contest goes to the bin, and the table has no champion again. Its other prizes stay.
play-cancelled = { $contest }: cancelled.
play-restart-contest = Restart the contest
play-restart-text = This contest goes to the bin, and a new one opens among those who are at the table now.
play-restarted = { $contest }: started again.

sheet-title = { $sheet }: score sheet
sheet-from-play = Filled in from the throws so far ({ $count }). Saving ends the game.
sheet-from-throws = Filled in from the recorded throws ({ $count }). Add what was won on paper.
sheet-correcting = This sheet is in already. Saving corrects it.
sheet-only-champion = Only the champion is noted
sheet-latecomer = Came late
sheet-keys = Enter or Space: next box · ↑ ↓: another row · *: this one is champion · Enter in the throw: save
sheet-keys-champion = ↑ ↓: choose · Enter: on to the throw · Enter again: save
sheet-place-1 = First
sheet-place-2 = Second
sheet-place-3 = Third
error-sheet-place-gap = Choose the place above this one first.
error-sheet-place-twice = That player has a higher place already.
sheet-left =
    { $count ->
        [one] One prize is left over.
       *[other] { $count } prizes are left over.
    }
sheet-overrules-contest = { $name } won this table’s contest, which no longer counts if the sheet has a champion.
sheet-no-champion = Nobody is marked as champion.
sheet-changed = The table changed while this was open. What you typed is kept, and the rest is up to date.
sheet-save-again = If that is right, save again.
sheet-add = Someone else played here
sheet-skip = Skip this one
sheet-save-next = Save and next
sheet-saved = { $sheet } is saved. Its champion is { $name }.
sheet-saved-vacant = { $sheet } is saved, with no champion.
sheet-withdraw = Withdraw the sheet
sheet-withdraw-text = What was typed in is removed, and there is no result until a sheet is entered again.
sheet-withdraw-to-throws = What was typed in is removed, and the recorded throws give the result again.
sheet-withdrawn = { $sheet }: the sheet is withdrawn.
