SELECT key FROM {games}
WHERE id BETWEEN ?2 AND ?2 || '~~' AND (id = ?2 OR id >= ?2 || '~')
ORDER BY id != ?1, binned_at NOT NULL, set_aside, id
LIMIT 1
