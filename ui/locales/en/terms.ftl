terms-example-xiamen = Champions’ throws compare their spare dice from the higher down: 444463 beats 444455.
terms-example-xiamen-sum = As on most printed sheets, the spare dice are added up: 444455 beats 444463.
terms-example-philippines = Spares are added up, two triples such as 222555 win 2nd prize, and four of a kind ranks above three 4s.
terms-ending = When it ends
terms-prizes = Prizes
terms-mooncakes = Mooncakes, by count
terms-edit-list = Edit
terms-new-list = New prize list

terms-list = Prize list
terms-list-name = Name of the list
terms-list-default = Prizes for { $year }
terms-item = Item
terms-count = Per table
terms-price = Unit price
terms-to-buy = To buy
terms-budget = Budget for all tables (sets the prices)
terms-tables = Tables
terms-plan = Work it out
terms-plan-total = In all: { $total }
terms-shopping = Shopping list
terms-delete-list = Delete this list? Games that used it keep their items and prices.

terms-rounds = Rounds
terms-left-for = With { $players } people: { $text }
terms-lap-cap = With no champion after so many rounds, the last round’s best throw wins (empty: no limit)
