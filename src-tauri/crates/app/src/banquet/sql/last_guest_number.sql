SELECT max(number) FROM (
    SELECT max(number) AS number FROM guests WHERE banquet = ?1
    UNION ALL
    SELECT max(number) FROM guest_changes WHERE banquet = ?1 AND number < 2000000000
)
