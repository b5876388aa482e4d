UPDATE {seats} SET person = ?2 WHERE person = ?1
