prepare-start = Start play
prepare-start-text =
    { $stale ->
        [0] A game opens at every table, and the rules and the draw are fixed. People can still come, go and change tables.
       *[other] A game opens at every table, and the rules and the draw are fixed. People can still come, go and change tables. Printed table cards that are out of date: { $stale }.
    }
prepare-reopen = Take back the start
prepare-reopen-text = No table has played yet. Their games are closed, and the rules and the draw can change again.

prepare-details = Name, date and dice
prepare-organisation = Held by (a company, school or association)
prepare-picture = Picture for the projector’s welcome
prepare-add-picture = Add a picture
prepare-picture-number = Picture { $number }
prepare-no-picture = None
prepare-own-prizes = This banquet’s prizes

prepare-prizes = Prizes
prepare-prizes-cost = Prizes: { $total }
prepare-no-prices = No prices yet
prepare-no-budget = No budget set
prepare-within-budget = { $amount } left of { $budget }
prepare-over-budget = { $amount } over { $budget }
prepare-plan = Prizes and budget
prepare-shopping = Shopping list
prepare-cost = Cost
prepare-currency = Currency
prepare-budget = Budget for the night
prepare-propose = Propose prices
prepare-total = In all: { $total }
prepare-total-parts = Tables on this list: { $tables }. Final, own lists and lucky draw: { $other }
error-budget-needed = Give a budget first.
error-budget-spent = That budget leaves nothing for the tables’ prizes.

prepare-papers = To print
prepare-table-cards = Table cards
prepare-seat-finder = Seat finder
prepare-score-sheets = Score sheets
prepare-cards-unprinted = No cards printed yet
prepare-cards-current = The printed cards are up to date
prepare-cards-stale =
    { $count ->
        [one] { $count } card is out of date
       *[other] { $count } cards are out of date
    }
prepare-reprint = Which?
prepare-changed-cards = Cards that are out of date
prepare-to-reprint = Print again
prepare-to-discard = Take away, as nobody sits there
prepare-reprint-others = If people changed tables, the seat finder and those tables’ score sheets have changed too.
prepare-cards-mended = Already dealt with
prepare-print-these = Print these cards

prepare-seating-hint = Pick a name to move, swap or pin.
prepare-find = Find a table or name
prepare-nothing-found = No table and nobody of that name.
prepare-add-guest = Add someone
prepare-add-table = Add a table
prepare-draw = Draw again
prepare-draw-text = Pinned guests, captains and reserved tables stay as they are. Everyone else gets a new table, also those you have moved.
prepare-misfits =
    { $count ->
        [one] { $count } table cannot play
       *[other] { $count } tables cannot play
    }
prepare-all-tables = Show all tables
prepare-misfits-first = A table takes { $min } to { $max } people. Move someone at these tables first, or draw again.
prepare-too-few = { $count }: too few
prepare-too-many = { $count }: too many
prepare-empty-table = Nobody sits here.
prepare-tag-reserved = reserved
prepare-tag-own-prizes = own prizes
prepare-tag-pinned = Pinned
prepare-tag-absent = No-show

prepare-asking-move = Where should { $name } sit?
prepare-asking-swap = Pick who swaps tables with { $name }.
prepare-sit-here = Sit here
prepare-moved = { $name } now sits at { $table }.
prepare-swap = Swap
prepare-swapped = { $name } and { $other } have swapped tables.
prepare-same-table = They sit at the same table. Pick someone at another.
prepare-pin = Pin
prepare-unpin = Unpin
prepare-pinned = A new draw will leave { $name } at this table.
prepare-unpinned = { $name } is no longer pinned.
prepare-captain = Captain
prepare-no-captain = Nobody
prepare-make-captain = Make captain
prepare-unmake-captain = Not captain
prepare-is-captain = { $name } is this table’s captain.
prepare-not-captain = { $name } is no longer captain.
prepare-not-coming = Not coming
prepare-coming = Coming
prepare-is-absent = { $name } is not coming.
prepare-is-coming = { $name } is coming after all.
prepare-edit-guest = Edit or remove

prepare-edit-table = Edit { $table }
prepare-table-name = Name or number
prepare-next-number = The next number
prepare-reserve = Reserved, as a head table: a draw moves nobody to it or from it
prepare-table-prizes = This table has prizes of its own
prepare-table-added = { $table } is added, after the others. Pick a name to seat them there.

prepare-revise = Revised roster
prepare-revise-text = Bring in the whole list as it is now. You will see who came and went before anything changes.
prepare-compare = See who came and went
error-roster-in-doubt = Settle what is unclear in the roster first.
prepare-comparison = Who came and went
prepare-came = New: { $count }
prepare-went = Gone: { $count }
prepare-changed = Changed: { $count }
prepare-unchanged = Unchanged, and at the same table: { $count }.
prepare-no-change = It is the same list. Nothing would change.
prepare-went-before = Those who are gone will be taken off the list.
prepare-went-in-play = Those who are gone become no-shows, and keep what they have won.
prepare-show-more = Show more
prepare-apply = Use this roster
prepare-revised = The roster is updated. New: { $came }, gone: { $went }, changed: { $changed }.
