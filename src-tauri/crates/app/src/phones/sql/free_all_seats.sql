DELETE FROM phone_seats
