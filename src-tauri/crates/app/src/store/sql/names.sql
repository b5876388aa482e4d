SELECT key, name FROM people
