game-finished =
    Played to the end in { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    }
game-stopped =
    Ended early after { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    }
game-vacant = Nobody threw for the title
game-undo = Undo the last throw
game-reopen-title = Reopen this game?
game-reopen-text = Its last step is undone and play goes on from there, so the result may change.
