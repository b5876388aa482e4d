people-empty = No names on the wall yet
people-empty-text = Play with real names, and everyone’s wins as champion, prizes and best throw add up here over the years.
people-king-count =
    { $count ->
        [one] Champion of champions once
       *[other] Champion of champions { $count } times
    }
people-more = And { $count } more. Search to find them.
