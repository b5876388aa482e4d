board-vacant-hint = Four red 4s or better takes it
board-best-takes-it = The best throw of this round takes it
board-leads = Leads so far. To beat: { $level }
board-to-beat = To beat: { $level }
board-unbeatable = { $level }: nothing beats it

board-pool = Prizes left

board-players = Players
board-correct = Corrections for { $name }
board-sitting-out = away
board-left = left
board-skips = skips a turn
board-auto = auto

board-round-of = Round { $round } of { $last }
board-last-round = Last round

board-odds-show = Show odds
board-odds-hide = Hide odds
board-odds-throws =
    About { $throws ->
        [one] { $throws } throw
       *[other] { $throws } throws
    } to go
board-odds-time =
    About { $throws ->
        [one] { $throws } throw
       *[other] { $throws } throws
    }, { $minutes } min to go
board-odds-holder = { $chance } to win
board-odds-vacant = { $chance } chance it stays vacant

board-in-the-lead = In the lead
board-ranked-hint = The best throw wins, whatever it is
