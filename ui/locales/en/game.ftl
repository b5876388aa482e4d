game-vacant = Nobody threw for the title
game-undo = Undo the last throw
game-reopen-title = Reopen this game?
game-reopen-text = Its last step is undone and play goes on from there, so the result may change.

game-certificate = Certificate
game-picture = Save a picture
game-picture-untitled = Mid-Autumn Bobing
game-retitle = Change the title
game-deleted = The game is in the bin.

game-when = Throw { $number } · round { $round }
game-reigns = How the title changed hands
game-reign-crowned = First to the title: { $level }
game-reign-took-crown = Took it: { $level }
game-reign-improved-crown = Improved it: { $level }
game-chart = Prizes won
game-chart-throws = Throws
game-replay = Replay
game-replay-play = Play or pause
game-replay-back = The throw before
game-replay-on = The next throw
game-reign-host = By the host’s word
game-value = Value
