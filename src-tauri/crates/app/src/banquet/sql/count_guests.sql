SELECT count(*) FROM listed WHERE NOT absent
