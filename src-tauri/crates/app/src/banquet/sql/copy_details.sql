UPDATE banquets
SET (items, organisation, currency, budget, final_prizes) =
    (SELECT items, organisation, currency, budget, final_prizes FROM banquets WHERE key = ?2)
WHERE key = ?1
