copies-title-counts = This game has another copy. This one counts.
copies-title-aside = This copy is set aside, and does not count.
copies-text = The record went differently on two computers. Every copy is kept, one counts, and you can swap at any time.
copies-decide =
    { $count ->
        [one] One game to decide
       *[other] { $count } games to decide
    }
copies-of-banquet =
    { $count ->
        [one] One of this banquet’s games went differently on another computer.
       *[other] { $count } of this banquet’s games went differently on another computer.
    }
copies-more = Show more ({ $count } left)
copies-swap = Count this one
copies-this-page = this page
copies-open = Open
copies-champion = Champion
copies-progress = How far
copies-parting = They part at throw { $number }
copies-no-more = Nothing more
copies-date = Date
copies-undone = Throws undone
copies-seat = Seat { $number }
copies-absent = Not at the table
copies-no-prizes = No prizes
copies-others =
    { $count ->
        [one] One more differs
       *[other] { $count } more differ
    }
copies-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
copies-score = Score { $score }
copies-other = The other copy: { $scores }
copies-swap-other = Count the other
copies-compare = Compare the copies
