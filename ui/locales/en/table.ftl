table-turn = { $name }’s turn
table-over = That’s the game!
table-round =
    Round { $round } · { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    } so far
table-first-hint = Press Space, or click the bowl
table-throw = Throw
table-undone = Undone. It is { $name }’s turn.
table-stop = End early
table-stop-title = End the game now?
table-stop-text = Everyone keeps what they have won, and the holder keeps the title. You can carry on later.

table-real = Real dice
table-real-hint = Real dice? Type or tap the six faces
table-face = A die showing { $face }
table-key-throw = Throw, or skip to the end of a throw
table-key-faces = Record real dice, face by face
table-key-blank = Record a throw that won nothing, without its faces
table-key-void = Record a void throw: a die left the bowl
table-key-erase = Take back the last face

table-pool = Prizes left
table-players = Players
table-to-beat = To beat: { $level }
table-vacant-hint = Four red 4s or better takes it
table-log = Throws
table-log-sold-out = { $level }, none left
table-log-no-faces = faces not noted
table-log-virtual = virtual
table-log-real = real dice

table-auto = Auto
table-auto-on = Auto is on
table-auto-paused = Auto paused: Space goes on
table-auto-tag = auto
table-auto-title = Throw automatically
table-auto-text = Tick anyone who has stepped away. Play pauses whenever the title changes.
table-auto-nobody = Nobody
table-auto-everyone = Everyone
table-auto-ticked = Those ticked
table-key-auto = Throw automatically for everyone, or stop

table-couplet-first = 金花簪玉帽
table-couplet-second = 明月照状元

table-odds-throws =
    About { $throws ->
        [one] { $throws } throw
       *[other] { $throws } throws
    } to go
table-odds-time =
    About { $throws ->
        [one] { $throws } throw
       *[other] { $throws } throws
    }, { $minutes } min to go
table-odds-holder = { $chance } to win
table-odds-vacant = { $chance } chance it stays vacant

table-phase-extra-lap = The prizes are gone: one more throw each for the title
table-phase-contest = Title contest: four red 4s or better
table-phase-last-lap = Last lap: the best throw wins
table-phase-tie-off = A tie: those level throw again
table-phase-challenge = One throw each to beat the holder
presence-sitting-out = away
presence-left = left
