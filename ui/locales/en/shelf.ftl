shelf-recent = Recent games
