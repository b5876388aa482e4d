keepsakes-note = Note
keepsakes-add-note = Write a note
keepsakes-edit-note = Edit the note
keepsakes-note-hint = Who came, where it was, what made everyone laugh…
keepsakes-note-count = { $count } of { $max } characters
keepsakes-add-photos = Add photographs
keepsakes-adding = Adding…
keepsakes-limits = Up to { $max }, scaled down to { $pixels } pixels. Keep your originals.
keepsakes-refused =
    { $count ->
        [one] One file was not added
       *[other] { $count } files were not added
    }
keepsakes-too-large = A file can be { $megabytes } MB at most. Save a smaller copy and add that.
keepsakes-heic = This computer cannot read HEIC, the format of many phones. Export the photograph as JPEG and add that.
keepsakes-unreadable = It cannot be read as a picture. JPEG, PNG and WebP can.
keepsakes-previous = Previous photograph
keepsakes-next = Next photograph
keepsakes-cover = Show this one in the yearbook
keepsakes-remove = Remove
keepsakes-removed = The photograph is removed.
keepsakes-removed-photos = Removed photographs
