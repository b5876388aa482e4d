customs = Family customs

custom-carry = Spare 4s count too
    .text = Four of a kind with one red 4 beside it also wins the prize for one 4, and with two, the prize for two.
custom-golden-duitang = Gold flowers sweep
    .text = Four 4s and two 1s also win every prize that is left for one of each face.
custom-six-reds = Six reds take all
    .text = Six 4s win every prize still on the table. The best throw still makes the champion.
custom-latest-title = The latest throw counts
    .text = Only each person’s latest champion’s throw counts, so a champion who then throws a lower one can be overtaken.
custom-void-skips = Out of the bowl, miss a turn
    .text = While there are prizes, whoever throws a die out of the bowl also misses their next turn.
custom-big-table = Big table
    .text = Up to 20 people share the bowl, rather than 12.

round-count =
    { $count ->
        [one] One round
       *[other] { $count } rounds
    }
prizes-probably-left = About { $count } of the { $all } prizes will be left.
prizes-all-gone = Probably no prize will be left.

card-contest-turns = Take turns to throw six dice.
card-rounds = The game ends after round { $count }, or with the last prize if that comes first.
card-last-round = The host has made round { $count } the last.
card-lap-cap =
    { $count ->
        [one] If one round of the contest brings no champion, its best throw wins, and then the greater sum.
       *[other] If { $count } rounds of the contest bring no champion, the best throw of the last one wins, and then the greater sum.
    }
card-last-lap-only = Last round only
card-none = No prize
card-wins = Wins
card-custom = Custom
card-effect = What it means
