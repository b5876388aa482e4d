SELECT count(*) FROM {games}
