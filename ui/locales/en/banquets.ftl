banquets-new = New banquet
banquets-empty = Many tables, one evening
banquets-empty-text = Bring in your roster and Bobing seats everyone, prints the table cards and score sheets, follows every table, runs the champions’ final and settles all the prizes.

banquets-title = Name of the banquet
banquets-date = Date
banquets-again = Start from last year’s
banquets-again-title = The same banquet again
banquets-again-text = The new banquet has the same people, tables, rules and prizes, and no results. You can then revise the roster and draw again.
banquets-again-from = Start from
banquets-again-create = Create the banquet
