SELECT * FROM phone_link
