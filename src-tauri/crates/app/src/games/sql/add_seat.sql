INSERT INTO {seats} (game, seat) SELECT ?1, count(*) FROM {seats} WHERE game = ?1 RETURNING seat
