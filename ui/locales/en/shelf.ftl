shelf-recent = Recent games
shelf-camel = Camel Up odds
    .text = Who will really win this leg? Follow your board and see the exact odds.
shelf-doudizhu = Dou Dizhu
    .text = Three people, real cards. The app keeps the score and says who owes whom.
shelf-twenty-four = 24 points
    .text = Make 24 from your cards: alone, against the computer, or on phones.
