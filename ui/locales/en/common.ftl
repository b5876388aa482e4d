app-name = Bobing
nav-home = Home
nav-setup = Play

close = Close
cancel = Cancel
undo = Undo
carry-on = Carry on playing
same-people = Same people again
player = Player
player-default = Player { $number }
player-namesake = { $name } (seat { $number })
total = Total
key-space = Space

settings = Settings
settings-language = Language
settings-language-system = As the system
