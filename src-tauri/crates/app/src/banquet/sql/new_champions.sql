-- The first throw of the title's faces dates it, so an undo that brings an older title back is no news.
SELECT * FROM (
    SELECT games.id, table_number, coalesce(holder.name, '') AS name, crown_dice, crown_level, by_hand,
           iif(
               by_hand,
               typed_at,
               (SELECT min(at) FROM events WHERE game = games.key AND seat = crown_seat AND dice = crown_dice)
           ) AS won_at
    FROM games JOIN seats AS holder ON holder.game = games.key AND holder.seat = crown_seat
    WHERE banquet = ?1 AND stage < ?2
      AND iif(by_hand, typed_at, (SELECT at FROM events WHERE game = games.key ORDER BY revision DESC LIMIT 1)) >= ?3
)
WHERE won_at >= ?3
ORDER BY crown_level DESC, won_at
