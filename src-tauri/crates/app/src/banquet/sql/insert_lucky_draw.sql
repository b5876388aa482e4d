INSERT INTO lucky_draws VALUES (:banquet, :number, :at, :at, :guest, :name, :item, :price, :among, :won_least, 0)
