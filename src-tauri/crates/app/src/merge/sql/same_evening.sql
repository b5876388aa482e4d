-- Two games that were both played in the app are two games.
SELECT other.id FROM games AS own CROSS JOIN games AS other
WHERE own.id = ? AND other.key != own.key AND (own.by_hand OR other.by_hand)
  AND other.played_on BETWEEN substr(own.played_on, 1, 4) || '-01-01' AND substr(own.played_on, 1, 4) || '-12-31'
  AND (other.played_on = own.played_on OR own.year_only OR other.year_only)
  AND other.binned_at IS NULL AND NOT other.set_aside AND other.home_banquet IS NULL
