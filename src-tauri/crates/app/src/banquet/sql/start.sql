-- A banquet is often prepared days before it is played. A date that was corrected by hand is meant.
UPDATE banquets SET started = 1, played_on = iif(dated_at = 0, max(played_on, ?), played_on) WHERE key = ?
