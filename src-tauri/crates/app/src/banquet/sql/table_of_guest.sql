SELECT table_number FROM listed WHERE number = ?2
