-- Those who have only played cards are known people too.
SELECT person, played_on FROM card_games JOIN card_seats ON game = key
WHERE binned_at IS NULL AND person NOT NULL
