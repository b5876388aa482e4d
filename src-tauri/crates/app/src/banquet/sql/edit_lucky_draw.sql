UPDATE lucky_draws
SET edited_at = max(edited_at + 1, ?3), item = coalesce(?4, item), price = coalesce(?5, price), undone = coalesce(?6, undone)
WHERE banquet = ?1 AND number = ?2
