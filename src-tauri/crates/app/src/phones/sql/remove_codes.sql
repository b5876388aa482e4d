DELETE FROM phone_codes
