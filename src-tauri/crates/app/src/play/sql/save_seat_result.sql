UPDATE seats
SET yixiu = :yixiu, erju = :erju, sijin = :sijin, sanhong = :sanhong, duitang = :duitang,
    thrown_prizes = :thrown_prizes, fair_prizes = :fair_prizes,
    best_dice = :best_dice, best_strength = :best_strength
WHERE game = :game AND seat = :seat
