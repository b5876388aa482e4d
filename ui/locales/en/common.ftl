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
settings-language-system = Same as the computer
nav-yearbook = Yearbook
nav-people = Hall of fame

save = Save
delete = Delete
restore = Restore
unfinished = Unfinished
show-earlier = Show earlier games
play-a-game = Play a game
find-someone = Find someone
nobody-found = Nobody of that name.
player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
person-namesake = { $name } ({ $facts })
person-last-played = Last in { $year }
copy-counts = This copy counts
copy-set-aside = Set aside

print-preview = Preview
print-or-save = Print or save
print-abridged = This preview has only the beginning. Printing and saving take all of it.
print-laying-out = Laying out all the pages…
print-or-pdf = Print or PDF
save-as-html = Web page
save-as-xlsx = Excel
save-as-csv = CSV
saved-to = Saved as { $path }
backup-failed = That is saved, but the automatic backup failed. { $reason }
settings-pace = Pace
settings-pace-ceremonial = Ceremonial
settings-pace-quick = Quick
settings-pace-instant = Instant
settings-sound = Sound
settings-volume = Volume
sound-on = Sound is on.
sound-off = Sound is off.
fullscreen = Full screen
keys-title = Keys
keys-mute = Sound on or off
keys-tab = Tab moves between controls, Enter presses one, and Esc closes a dialog.

about = About Bobing
about-version = Version
about-data = Your history and backups are in
about-log = Log file
about-safe-graphics = Safe graphics, for a blank or flickering window (restarts Bobing)
about-licences = MIT licence. The fonts are LXGW WenKai and ZCOOL KuaiLe, under the SIL Open Font License. THIRD-PARTY-LICENSES.txt, installed with the app, has every licence.
keys-safe-graphics = Restart with safe graphics
webview-missing = Bobing needs the Microsoft Edge WebView2 Runtime, which this computer lacks. Install it free from developer.microsoft.com/microsoft-edge/webview2 and start Bobing again.
display-missing = Bobing needs a graphical desktop, and cannot reach one. Start it from a desktop session, or set DISPLAY (X11) or WAYLAND_DISPLAY to a display that is running. In a terminal alone, use bobing-cli.
nav-odds = Odds
settings-live-odds = Show odds at the table
settings-tv-layout = In full screen, set the table in large type for a TV
nav-banquets = Banquets
simulated = (simulated)
host = Host
terms-title = Rules and prizes
terms-own-counts = Own counts
nav-shelf = More games
phones = Phones
seconds = { $count } s
switched-off = Off
player-computer = Computer { $number }
card-game-deleted = The game is in the yearbook’s bin.
strength-easy = Easy
strength-medium = Medium
strength-hard = Hard
card-game-who = Who is playing?
card-game-start = Start

unsaved-title = Leave without saving?
unsaved-text = What you entered here will be lost.
unsaved-keep = Keep editing
unsaved-discard = Leave
