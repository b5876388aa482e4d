SELECT number, table_number, seat, name, (SELECT id FROM people WHERE key = person), presence = 'left',
       yixiu, erju, sijin, sanhong, duitang,
       presence = 'left' AND status != 'playing' AND EXISTS (
           SELECT 1 FROM guest_changes AS change
           WHERE (banquet, change.number, change.table_number, absent) = (?1, seated.number, seated.table_number, 0)
             AND edited_at >= (SELECT max(at) FROM events WHERE (game, seat, kind) = (seated.game, seated.seat, 'left'))
       )
FROM seated WHERE table_number BETWEEN ?2 AND ?3
