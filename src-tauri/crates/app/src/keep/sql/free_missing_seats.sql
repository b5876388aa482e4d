DELETE FROM phone_seats WHERE (game_id, seat) NOT IN (
    SELECT games.id, seats.seat FROM seats JOIN games ON games.key = seats.game
    UNION ALL
    SELECT card_games.id, card_seats.seat FROM card_seats JOIN card_games ON card_games.key = card_seats.game
)
