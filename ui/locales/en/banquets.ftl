banquets-new = New banquet
banquets-empty = Many tables, one evening
banquets-empty-text = Bring in your roster and Bobing seats everyone, prints the table cards and score sheets, follows every table, runs the champions’ final and settles all the prizes.
