DELETE FROM phone_codes
WHERE kind = 'banquet-table' AND id = (SELECT id FROM banquets WHERE key = ?1) AND table_number IN (SELECT key FROM changed)
