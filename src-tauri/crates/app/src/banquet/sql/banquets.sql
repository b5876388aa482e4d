SELECT * FROM banquets ORDER BY played_on DESC, key DESC
