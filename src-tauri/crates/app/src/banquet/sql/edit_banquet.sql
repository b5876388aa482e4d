-- Only what changes gets a new time, so that it does not undo another computer's edit of the rest.
UPDATE banquets
SET named_at = iif(title IS :title, named_at, max(named_at + 1, :now)), title = :title,
    dated_at = iif(played_on = :played_on, dated_at, max(dated_at + 1, :now)), played_on = :played_on,
    priced_at = iif(:has_new_items, max(priced_at + 1, :now), priced_at), items = iif(:has_new_items, :items, items),
    hosted_at = iif((organisation, picture) IS (:organisation, :picture), hosted_at, max(hosted_at + 1, :now)),
    organisation = :organisation, picture = :picture,
    budgeted_at = iif(
        (currency, budget, final_prizes) IS (:currency, :budget, :final_prizes), budgeted_at, max(budgeted_at + 1, :now)
    ),
    currency = :currency, budget = :budget, final_prizes = :final_prizes
WHERE key = :key
