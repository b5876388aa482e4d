key IN (
    SELECT game FROM seats
    WHERE coalesce(name, 'Player ' || (seat + 1)) = ?
       OR person IN (SELECT coalesce(merged_into, key) FROM people WHERE name = ?)
)
