SELECT * FROM banquets ORDER BY played_on DESC, created_at DESC, id
