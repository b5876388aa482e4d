SELECT id, title, played_on, 0 AS set_aside FROM banquets WHERE id = ?1
UNION ALL
SELECT id, title, played_on, set_aside FROM games WHERE id = ?1 OR id BETWEEN ?1 || '~' AND ?1 || '~~'
ORDER BY set_aside, id
LIMIT 1
