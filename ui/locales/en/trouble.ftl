trouble-title = The history cannot be opened
trouble-retry = Try again
