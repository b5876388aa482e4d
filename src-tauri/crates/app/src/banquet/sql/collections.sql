SELECT number, prize, count FROM collections WHERE banquet = ? AND count > 0
