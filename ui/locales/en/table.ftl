table-turn = { $name }’s turn
table-over = That’s the game!
table-round =
    Round { $round } · { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    } so far
table-first-hint = Press Space, or click the bowl
table-first-hint-touch = Tap Throw, or the bowl
table-first-hint-real = Throw the dice, then press what they won
table-customs = Tonight’s customs: { $names }
table-throw = Throw
table-key-throw = Throw virtual dice, or skip to the end of a throw
table-real-turn = { $name } throws real dice. Press what they won.
error-virtual-turn = Not noted: { $name } throws first, with virtual dice.
error-no-seat-numbered = Nothing noted: there is no seat { $seat }. Esc starts again.
error-digits-are-seats = Nothing noted: digits are seat numbers here. For faces press Esc, the seat’s number, Z, then all six.
error-seat-sitting-out = Not noted: { $name } is sitting out. Tap their row to bring them back.
error-seat-left = Not noted: { $name } has left. Tap their row to bring them back.
error-seat-has-no-turn = Not noted: the game ends before { $name } throws again.
error-no-round-to-close = Note these throws one by one: 0 is a throw that won nothing.

undone-throw =
    Undone: { $name }, { $what }{ $blanks ->
        [0] {""}
        [one] , and the empty throw before it
       *[other] , and the { $blanks } empty throws before it
    }
undone-entry = Undone: { $what }
undone-share = Undone: sharing out what was left

dice-title = Real or virtual dice
dice-everyone = The whole table throws
dice-real = Real dice
dice-virtual = Virtual dice
dice-mixed = Both kinds of dice
dice-seats = Or tick those who throw real dice.
dice-done = Done

pad-hint = Type or tap a real throw’s faces
pad-left = { $count } left
pad-face = A die showing { $face }
pad-winners = Winners only
pad-round = Rest of round: nothing
pad-key-blank = A throw that won nothing
pad-key-title = A champion’s throw: type its six faces next
pad-key-faces = Any real throw, face by face
pad-key-seat = The winner’s seat number, before the prize
pad-key-void = A void throw: a die left the bowl
pad-key-winners = Note only the winners, or every throw
pad-key-round = Nobody else won anything this round
pad-key-erase = Take back the last face

table-scores = Scores
table-log = Throws
table-log-sold-out = { $level }, none left
table-log-no-faces = faces not noted
table-log-virtual = virtual
table-log-real = real dice

table-auto = Auto
table-auto-on = Auto is on
table-auto-paused = Auto paused: Space goes on
table-auto-paused-touch = Paused
table-auto-title = Throw automatically
table-auto-text = Tick anyone who has stepped away. Play pauses whenever the throw to beat changes.
table-auto-real = Auto throws only for those with virtual dice.
table-auto-nobody = Nobody
table-auto-everyone = Everyone
table-auto-ticked = Those ticked
table-key-auto = Throw automatically for everyone, or stop

table-couplet-first = 金花簪玉帽
table-couplet-second = 明月照状元

table-phase-extra-lap = The prizes are gone: one more throw each to be champion
table-phase-contest = Champion’s contest: four red 4s or better
table-phase-capped = the last round decides
table-phase-last-lap = Last round: the best throw wins
table-phase-tie-off = A tie: those level throw again
table-phase-challenge = One throw each to beat the champion
table-phase-settled = Nothing beats the champion: the last throws are for luck

table-first-hint-faces = Throw the dice, then type or tap all six faces
table-real-turn-faces = { $name } throws real dice. Type or tap all six faces.
