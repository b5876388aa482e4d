INSERT INTO {seats} (game, seat, name, person)
SELECT ?1, count(*), ?2, ?3 FROM {seats} WHERE game = ?1
