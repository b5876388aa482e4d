people-empty = No names on the wall yet
people-empty-text = Play with real names, and everyone’s wins as champion, best throw and luck add up here over the years.
people-luck-note = Luck compares the prizes someone won with what fair dice win on average from the same turns.
people-more = And { $count } more. Search to find them.
