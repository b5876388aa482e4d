SELECT number, table_number, seat, name, (SELECT id FROM people WHERE key = person), presence = 'left',
       yixiu, erju, sijin, sanhong, duitang
FROM seated WHERE table_number BETWEEN ?2 AND ?3
