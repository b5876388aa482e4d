SELECT games.key, games.id, stage, table_number, status, rolls, crown_seat, draw, start_seats, played, by_hand,
       only_champion, rivals, host_changes, start_pool, pool, crown_dice, crown_level,
       (SELECT max(seat) + 1 FROM seats WHERE game = games.key) AS seats, holder.name, people.id AS person_id
FROM games
LEFT JOIN seats AS holder ON holder.game = games.key AND holder.seat = crown_seat
LEFT JOIN people ON people.key = holder.person
