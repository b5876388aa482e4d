DELETE FROM {events} WHERE game = ? AND revision > ?
