setup-tagline = Six dice, one bowl, a full moon
setup-heading = Who is at the table?
setup-seat = Name for seat { $number }
setup-earlier = Move seat { $number } earlier (Alt+↑)
setup-later = Move seat { $number } later (Alt+↓)
setup-remove = Remove seat { $number }
setup-add = Add a seat
setup-shuffle = Shuffle
setup-namesakes = Two players are called { $name }. They stay two people, told apart by seat.
setup-title-hint = A name for this game (optional)
setup-start = Start
setup-see-result = See the result
setup-known = People who have played before
setup-outlook = About { $rounds } rounds, { $minutes } min. { $chance } chance of no champion.
setup-outlook-pace = At { $seconds } seconds a throw
setup-dice = Dice
setup-dice-virtual = Virtual dice
setup-dice-real = Real dice and a bowl
setup-draw = Draw who starts
setup-drawn = { $name } starts!
setup-drawn-seat = Seat { $number } starts, and is now seat 1.
setup-big-table = { $count } people, so “Big table” is on. It seats up to { $max }.
setup-sat-out = Sat out last time, so not seated: { $names }
setup-replace-names = Last time’s people take the place of the names that are here now.
setup-replace = Replace the names
setup-paste = Paste a list

paste-title = Paste a list of names
paste-hint = One name a line, names with commas between, or a numbered list from a chat
paste-seat = Seat them
paste-seated =
    { $count ->
        [one] Seated one person.
       *[other] Seated { $count } people.
    }
paste-already = { $count } had a seat already.
paste-too-many = That makes { $count } people, and the table seats { $max }. Take some off the list, or hold a banquet with several tables.
paste-left-out = Not taken for names:
setup-outlook-ranked = About { $throws } throws, { $minutes } min.
