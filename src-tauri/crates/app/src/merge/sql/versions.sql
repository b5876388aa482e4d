-- The one with this very id comes first.
SELECT * FROM {games} WHERE id = ?1 OR id BETWEEN ?1 || '~' AND ?1 || '~~' ORDER BY id != ?2, key
