WITH changed AS (
    SELECT key, value FROM json_each(?2)
    EXCEPT
    SELECT key, value FROM json_each((SELECT tables FROM banquets WHERE key = ?1))
)
