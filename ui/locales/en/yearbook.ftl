yearbook-empty = The first page is still blank
yearbook-empty-text = Every game you play is kept here by year, with its champion and their dice. You can also add the years from before this app.
yearbook-add-past = Add an earlier year
yearbook-year = Year
yearbook-all-years = All years
yearbook-everyone = Everyone
yearbook-no-match = No game fits these choices.
yearbook-banquets =
    { $count ->
        [one] 1 banquet
       *[other] { $count } banquets
    }
yearbook-card-games =
    { $count ->
        [one] 1 card game
       *[other] { $count } card games
    }
yearbook-set-aside =
    { $count ->
        [one] 1 copy set aside
       *[other] { $count } copies set aside
    }
yearbook-photos = { $count } photographs
yearbook-more = { $count } more in this year
yearbook-throw-unknown = Throw not known
yearbook-save-album = Save the album
yearbook-mid-autumn = Mid-Autumn: { $date }

yearbook-bin = Bin
yearbook-bin-empty = The bin is empty. Deleted games wait here until you want them back.
yearbook-backups = Backups
yearbook-backups-text = Bobing backs itself up on this computer after every game and edit. For safety, keep a copy somewhere else too. A copy from another computer can be merged in, and merging it twice adds nothing twice.
yearbook-automatic-backups = Restore…
yearbook-back-up = Back up to a file
yearbook-merge = Merge a file
