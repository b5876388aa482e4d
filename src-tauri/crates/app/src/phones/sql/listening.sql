SELECT * FROM phone_link WHERE switched_on_at NOT NULL
