past-heading = Add an earlier year
past-text = Fill in what is remembered. Names and the champion are enough.
past-date = Date, or just the year for its Mid-Autumn day
past-title = The game’s name (optional)
past-add = Add someone
