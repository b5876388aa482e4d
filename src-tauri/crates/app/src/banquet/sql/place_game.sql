-- A final that is drawn now outlasts the discarding of the same draw on another computer.
-- Its name and date are as old as the banquet's, so that a later edit of those reaches it.
UPDATE games
SET id = :id, home_banquet = :banquet, stage = :stage, table_number = :table, draw = :draw, seated_at = :seated_at,
    bin_edited_at = started_at, (edited_at, dated_at) = (SELECT named_at, dated_at FROM banquets WHERE key = :banquet)
WHERE key = :key
