odds-levels = How rare is each throw?
odds-levels-text = Six dice can fall in { $outcomes } ways.

odds-length = How long is a game?
odds-length-text = { $mean } throws on average; half of all games end within { $median }, and nine in ten within { $p90 }. The title stays vacant in { $chance }.
odds-throws = Throws
odds-games = Games
odds-seed = Seed
odds-simulate = Simulate
odds-simulated = Dots: { $games } simulated games, with { $mean } throws on average and the title vacant in { $chance }.

odds-rounds = More players, fewer rounds
odds-rounds-text = The number of throws does not depend on how many play, only how often each gets a turn.
odds-rounds-axis = Over within so many rounds
odds-players = Players
odds-median = Half of games
odds-p90 = 9 in 10
odds-p99 = 99 in 100

odds-edge = Does going first help?
odds-edge-text = A little: the first seat wins { $edge } more prizes than the last, on average. Shuffle the seats to be fair.
odds-seat = Seat { $number }
odds-seat-share = { $prizes } prizes · title { $chance }

odds-yixiu = One 4 is not always Yīxiù
odds-yixiu-text = { $all } of throws show exactly one 4, but some of those are something better. That leaves { $yixiu } for Yīxiù.
odds-one-four = Exactly one 4

odds-fairness = Are our dice fair?
odds-virtual = Virtual dice
odds-real = Real dice
odds-dice-count = { $name }: { $dice } faces recorded
odds-too-few = Too few to say anything yet.
odds-even = No sign of bias: fair dice are at least this uneven { $chance } of the time.
odds-uneven = These dice look uneven: fair ones are this uneven { $chance } of the time. Chance and typing slips can do that too.
odds-small-sample = This is a small sample, in which a fair face strays by up to { $margin } points, so a slight bias would not show.
odds-fairness-note = Games with “no prize” entries are left out of the real dice, as only their lucky throws were noted.
odds-scope = The customary pool, played to the last prize
