-- The seat belongs to that one of the person's merged selves who has this name, and goes with them if they part.
WITH bearer AS (
    SELECT key, name FROM people
    WHERE name_key = :name_key AND :person IN (key, merged_into)
    ORDER BY name != :name, merged_into NOT NULL, id
    LIMIT 1
)
UPDATE {seats}
SET given_name = :name, own_person = coalesce((SELECT key FROM bearer), :person), name_seen = (SELECT name FROM bearer),
    name = :name, person = :person, named_at = :at
WHERE game = :game AND seat = :seat
