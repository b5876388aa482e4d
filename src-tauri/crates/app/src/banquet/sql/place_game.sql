-- A final that is drawn now outlasts the discarding of the same draw on another computer.
UPDATE games
SET id = :id, home_banquet = :banquet, stage = :stage, table_number = :table, draw = :draw, seated_at = :seated_at,
    items = :items, bin_edited_at = started_at
WHERE key = :key
