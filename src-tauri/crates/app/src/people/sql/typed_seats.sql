-- What a typed result may lack: its prizes, and the faces of the champion's throw.
SELECT person, game,
       start_pool = '[0,0,0,0,0]' AND home_banquet IS NULL AND NOT EXISTS (SELECT 1 FROM events WHERE game = games.key),
       iif(crown_seat IS seat AND crown_dice IS NULL, crown_level, NULL), started_at
FROM games CROSS JOIN seats ON game = key
WHERE by_hand AND binned_at IS NULL AND NOT set_aside AND person NOT NULL
