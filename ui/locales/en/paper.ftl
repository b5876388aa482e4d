paper-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
paper-lunar-date =
    day { $day } of { $leap ->
        [0] lunar month
       *[1] leap month
    } { $month }, year of the { $stem ->
        [0] Wood
        [1] Wood
        [2] Fire
        [3] Fire
        [4] Earth
        [5] Earth
        [6] Metal
        [7] Metal
        [8] Water
       *[9] Water
    } { $branch ->
        [0] Rat
        [1] Ox
        [2] Tiger
        [3] Rabbit
        [4] Dragon
        [5] Snake
        [6] Horse
        [7] Goat
        [8] Monkey
        [9] Rooster
        [10] Dog
       *[11] Pig
    }

paper-untitled = Mid-Autumn Bobing
paper-settlement = Settlement
paper-given = Given out
paper-collected = Collected
paper-counts = Throws undone, empty ones included: { $undone } · Corrections by the host: { $changes }
paper-rounds =
    { $count ->
        [one] One round
       *[other] { $count } rounds
    }
paper-round-cap =
    { $count ->
        [one] at most one round
       *[other] at most { $count } rounds
    }
paper-shared = Shared out: { $what }
paper-round = Round
paper-throw-number = No.

paper-certificate = Zhuàngyuán certificate
paper-certificate-heading = Zhuàngyuán
paper-certificate-before = Let it be known that
paper-certificate-after = was champion under the full moon at { $occasion }
paper-certificate-seal = 中秋博饼

paper-throw = Throw
paper-example = Example
paper-dice = Dice
paper-tier = Prize
paper-item = Item
paper-item-priced = { $tier }: { $item } ({ $price })
paper-quantity = Quantity
paper-price = Unit price
paper-cost = Cost
paper-value = Value
paper-value-given = Value given
paper-bought = Bought
paper-shopping-list = Shopping list

paper-name = Name
paper-group = Group
paper-table = Table
paper-seat-finder = Find your table
paper-score-how = Make a mark for each prize won. A column is finished when it has as many marks as its heading says.
paper-score-title = Write the six faces of each champion’s throw in the last column, and cross out any that is beaten.
paper-by-item = By item
paper-by-table = By table
paper-by-person = By person
paper-host-changes = Corrections
paper-king = Champion of champions: { $name }
paper-captain = Table captain: scan this to record your table’s dice.

paper-captain-mark = Captain
paper-custom = { $name }: { $effect }
paper-namesake = { $name } ({ $number })
paper-throws-each =
    { $count ->
        [one] one throw each
       *[other] { $count } throws each
    }
paper-certificate-placed =
    { $place ->
        [1] won the champions’ final
        [2] came second in the champions’ final
       *[3] came third in the champions’ final
    } at { $occasion }
paper-placed = { $place }: { $name }
paper-summary = Summary
paper-details = Settlement: the lists
paper-attendance = Tables: { $tables } · Guests: { $people } · No-shows: { $absent }
paper-unsettled = Not settled yet. Results are still to come from { $count ->
        [one] one table
       *[other] { $count } tables
    }: { $tables }
paper-outstanding = At the prize desk, still to collect: { $owed } · To be given back: { $surplus }
paper-stale-final = The final is out of date: a result changed after it was drawn.
paper-awaits-sheet = Awaits its sheet
paper-awaits-contest = Awaits its contest
paper-still-playing = Still playing
paper-nobody-played = Nobody played
paper-awaited = Awaiting results
paper-not-by-name = At the table, not by name
paper-all-prizes = Prizes in all
paper-extras = Final, draw
paper-staff-number = Staff no.
paper-has-collected = Yes
paper-by-group = By group
paper-no-group = No group
paper-people = People
paper-amounts-in = Amounts in { $currency }
paper-budget = Budget
paper-spent = Spent
paper-over-budget = Over budget
paper-under-budget = Under budget
paper-value-left = Value left over
paper-drawn-among = Drawn among
paper-among-all = { $count } present
paper-among-least = { $count } who won least
paper-draw-undone = Undone
paper-prepared-by = Prepared by
paper-checked-by = Checked by
paper-approved-by = Approved by
