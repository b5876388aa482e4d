-- The guests of banquet ?1 as they are now: from the seating, changed since, or seated at a table's own screen.
WITH seated AS NOT MATERIALIZED (
    SELECT coalesce(guest, 2000000000 + table_number * 1000 + seat) AS number, table_number, status, seats.*
    FROM games JOIN seats ON game = key
    WHERE banquet = ?1 AND stage = 0
),
listed AS NOT MATERIALIZED (
    SELECT number, name, group_name, table_number, person_id, staff_number, pinned, absent FROM guests
    WHERE banquet = ?1 AND number NOT IN (SELECT number FROM guest_changes WHERE banquet = ?1)
    UNION ALL
    -- A merge may have left fewer tables.
    SELECT number, name, group_name, min(table_number, (SELECT json_array_length(tables) - 1 FROM banquets WHERE key = ?1)),
           person_id, staff_number, pinned, absent
    FROM guest_changes WHERE banquet = ?1 AND NOT removed
    UNION ALL
    SELECT number, coalesce(name, 'Player ' || (seat + 1)), NULL, table_number, NULL, NULL, 0, 0 FROM seated
    WHERE guest IS NULL AND number NOT IN (SELECT number FROM guest_changes WHERE banquet = ?1)
)
