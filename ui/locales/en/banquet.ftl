banquet-steps = Steps of the night
banquet-step-prepare = Prepare
    .go = Back to preparing
banquet-step-play = Play
    .go = On to the tables
banquet-step-final = Final
    .go = On to the final
banquet-step-desk = Hand out
    .go = On to the prize desk
banquet-mixed-seatings = A table was played from another computer’s seating, so someone may sit at two tables or at none. Check the names before you hand out prizes.

banquet-deleted = The banquet is in the bin.
banquet-again = Hold it again
