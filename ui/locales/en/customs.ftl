customs = Family customs

custom-carry = Spare 4s count too
    .text = Four of a kind with one red 4 beside it also wins the prize for one 4, and with two, the prize for two.
custom-golden-duitang = Gold flowers sweep
    .text = Four 4s and two 1s also win every prize that is left for one of each face.
custom-six-reds = Six reds take all
    .text = Six 4s win every prize still on the table. The title still goes to the best throw.
custom-latest-title = The latest throw counts
    .text = Only each person’s latest title throw counts, so a champion who throws lower can lose the title.
custom-void-skips = Out of the bowl, miss a turn
    .text = While there are prizes, whoever throws a die out of the bowl also misses their next turn.
custom-big-table = Big table
    .text = Up to 20 people share the bowl, rather than 12.
