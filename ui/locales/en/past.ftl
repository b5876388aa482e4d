past-heading = Earlier years
past-text = A year and a name are enough. Type them, or paste many rows from a spreadsheet or your notes.
past-in-full = One game, with players and prizes
past-date = Year or date
    .example = 2006
past-name = Champion
    .example = Grandpa
past-throw = Throw, by its faces or its name
    .example = 444426 or Wǔzǐ
past-note = Note
    .example = The year of the typhoon
past-cell = Row { $row }, { $cell }
past-remove = Remove this row
past-keys = Tab: next cell · Enter: next row · Enter in an empty row: save
past-count =
    { $rows ->
        [one] One game
       *[other] { $rows } games
    }
past-saved =
    { $rows ->
        [one] One game is added to the yearbook.
       *[other] { $rows } games are added to the yearbook.
    }
past-left-out = Left out, as it stood above the years: { $lines }
past-same-row = Row { $row } may be the same game.
past-same-game = Already in the yearbook: { $game }
