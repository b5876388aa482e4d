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
merging-thing-photo =
    { $count ->
        [one] { $count } photograph
       *[other] { $count } photographs
    }
