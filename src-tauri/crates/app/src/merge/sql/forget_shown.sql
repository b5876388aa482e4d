DELETE FROM {shown} WHERE game = ?
