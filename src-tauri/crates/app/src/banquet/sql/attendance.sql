SELECT table_number, absent FROM listed
