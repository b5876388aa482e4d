-- A card holds the computer's address too.
SELECT table_number, code || address AS code FROM phone_codes, phone_link WHERE kind = 'banquet-table' AND id = ?
