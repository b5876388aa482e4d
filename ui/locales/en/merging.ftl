merging-changes = What changed
merging-bin = In the bin
merging-nothing = Nothing new: all of it was here already.
merging-unchanged =
    { $count ->
        [one] One game was here already.
       *[other] { $count } games were here already.
    }
merging-more = and { $count } more…
merging-added = Added: { $what }
merging-extended = Played on or corrected: { $what }
merging-edited = Edited: { $what }
merging-merged = Merged with another: { $what }
merging-separated = Separated again: { $what }
merging-restored = Restored: { $what }
merging-deleted = Deleted there, so here too: { $what }
merging-added-to-bin = Arrived in the bin: { $what }
merging-thing-game =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
merging-thing-banquet-game =
    { $count ->
        [one] { $count } banquet game
       *[other] { $count } banquet games
    }
merging-thing-card-game =
    { $count ->
        [one] { $count } card game
       *[other] { $count } card games
    }
merging-thing-banquet =
    { $count ->
        [one] { $count } banquet
       *[other] { $count } banquets
    }
merging-thing-person =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
merging-thing-prize-list =
    { $count ->
        [one] { $count } prize list
       *[other] { $count } prize lists
    }
merging-thing-note =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
merging-thing-guests =
    { $count ->
        [one] { $count } guest list
       *[other] { $count } guest lists
    }
merging-thing-tables =
    { $count ->
        [one] { $count } banquet’s tables
       *[other] { $count } banquets’ tables
    }
merging-thing-lucky-draw =
    { $count ->
        [one] { $count } lucky draw
       *[other] { $count } lucky draws
    }
merging-thing-prize-desk =
    { $count ->
        [one] { $count } prize desk
       *[other] { $count } prize desks
    }
merging-thing-photo =
    { $count ->
        [one] { $count } photograph
       *[other] { $count } photographs
    }
merging-doubts = To check
merging-lost = This computer had:
merging-doubt-replaced-result = A result typed later has replaced the one here.
merging-doubt-replaced-note = A note written later has replaced the one here.
merging-doubt-dropped-guests = The seating that was kept lacks some guests.
merging-doubt-mixed-seatings = Tables were played from different seatings, so someone may sit at two tables or at none.
merging-doubt-stale-final = A table’s champion is not in the final. Draw it again if that is wrong.
merging-doubt-same-date = This computer has a game for that evening too. Delete one if they are the same.
merging-doubt-namesakes = Two people have this name now. Merge them if they are one.
