SELECT * FROM banquets
