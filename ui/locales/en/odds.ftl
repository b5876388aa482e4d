odds-levels = How rare is each throw?
odds-levels-text = Six dice can fall in { $outcomes } ways.

odds-length = How long is a game?
odds-length-text = { $mean } throws on average; half of all games end within { $median }, and nine in ten within { $p90 }. There is no champion in { $chance }.
odds-throws = Throws
odds-games = Games
odds-seed = Seed
odds-simulate = Simulate
odds-simulated = Dots: { $games } simulated games, with { $mean } throws on average and no champion in { $chance }.

odds-rounds = More players, fewer rounds
odds-rounds-text = The more people share the bowl, the fewer turns each of them gets.
odds-rounds-axis = Over within so many rounds
odds-players = Players
odds-median = Half of games
odds-p90 = 9 in 10
odds-p99 = 99 in 100

odds-edge = Does going first help?
odds-edge-text = A little: the first seat wins { $edge } more prizes than the last, on average. To be fair, draw who starts.
odds-seat = Seat { $number }
odds-seat-share = { $prizes } prizes · champion { $chance }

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
odds-fairness-note = A game in which some throws were noted without their faces is left out of the real dice, as only its lucky throws have any.
odds-scope = The usual prizes, played to the last one
odds-scope-own = As chosen in Rules and prizes: { $terms }

odds-left = More players, fewer prizes left
odds-left-text = What is still on the table after round { $rounds }, on average.
odds-left-axis = Prizes left
odds-edge-by-seat = What each seat can expect, on average.
odds-seat-chance = champion { $chance }
odds-curve-simulated = The curve is drawn from { $games } simulated games of { $players } players.
