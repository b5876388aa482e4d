desk-not-started = Nothing to hand out yet
desk-not-started-text = Once play has started, look up any guest here and tick off what they collect.
desk-how = Type a name or a staff number. ↑ and ↓ choose among several, and Enter ticks off all that is shown.
desk-to-collect = To collect
desk-collected = Collected
desk-none-unsettled = Nobody has anything to collect.
desk-none-settled = Nobody has collected everything yet.
desk-due = { $count } to collect
desk-owed = { $count } to give back
desk-waits = Result to come

desk-hand-over =
    { $count ->
        [one] Hand it over
       *[other] Hand over all { $count }
    }
desk-handed-over =
    { $count ->
        [one] { $name } has collected one prize.
       *[other] { $name } has collected { $count } prizes.
    }
desk-one-more = One more taken
desk-one-fewer = One fewer taken
desk-has-all = Everything is collected
desk-had-all = Had already collected everything
desk-took-earlier = { $count } taken earlier
desk-won-nothing = Nothing won this time
desk-taken-away = Took { $collected }, but the corrected result gives { $count }.
desk-given-back = Given back
desk-awaited = The result of { $table } is still to come, so there may be more.
desk-only-champion = The sheet of { $table } names only its champion. Its other prizes were handed out at the table.

desk-by-item = Uncollected, of those won
desk-nothing-won = Nothing has been won yet.
desk-tables-awaited =
    { $count ->
        [one] One table’s result is still to come
       *[other] { $count } tables’ results are still to come
    }
desk-settle = Settlement
desk-certificates = Podium certificates
desk-second = A second desk
desk-second-text = Back up to a file here and merge it on another computer, which then has the same list. To bring the ticks together, do the same the other way round, as often as you like. Neither desk sees the other’s ticks until then, so give each its own tables.
desk-back-up = Back up to a file
desk-merge = Merge a file
