SELECT count(DISTINCT key)
FROM {seats} AS one JOIN {seats} AS other USING (game) JOIN {games} ON key = game
WHERE one.person = ?1 AND other.person = ?2 AND one.seat != other.seat AND binned_at IS NULL AND NOT set_aside
