UPDATE games
SET set_aside = ?2, rivals = ?3, banquet = iif(?4, home_banquet, NULL),
    binned_at = coalesce(deleted_at, (SELECT binned_at FROM banquets WHERE key = home_banquet), iif(?5, NULL, started_at))
WHERE key = ?1
