game-untitled = Bobing, { $date }
title-vacant = Vacant
left-over = Left over
prize-count =
    { $count ->
        [one] { $count } prize
       *[other] { $count } prizes
    }
dice-faces = Dice: { $faces }
throw-void = Void

tier-zhuangyuan = Zhuàngyuán
tier-duitang = Duìtáng
tier-sanhong = Sānhóng
tier-sijin = Sìjìn
tier-erju = Èrjǔ
tier-yixiu = Yīxiù

level-chajinhua = Chā Jīnhuā
    .meaning = 状元插金花 · Top scholar in gold flowers
    .dice = Four 4s and two 1s
level-liubeihong = Liù Bēi Hóng
    .meaning = 六杯红 · Six cups of red
    .dice = Six 4s
level-biandijin = Biàndì Jǐn
    .meaning = 遍地锦 · Brocade everywhere
    .dice = Six 1s
level-liubohei = Liù Bó Hēi
    .meaning = 六勃黑 · Six dark dice
    .dice = Six of another face; the higher face wins
level-wuwang = Wǔwáng
    .meaning = 五王 · Five kings
    .dice = Five 4s; the higher spare die wins
level-wuzi = Wǔzǐ
    .meaning = 五子登科 · Five sons succeed
    .dice = Five of another face; by face, then spare
level-sihong = Sìhóng
    .meaning = 四红 · Four reds, top scholar
    .dice = Four 4s; by the higher spare, then the lower
level-duitang = Duìtáng
    .meaning = 对堂 · Runner-up
    .dice = One of each face
level-sanhong = Sānhóng
    .meaning = 三红 · Third place
    .dice = Three 4s
level-sijin = Sìjìn
    .meaning = 四进 · Palace graduate
    .dice = Four of another face
level-erju = Èrjǔ
    .meaning = 二举 · Provincial graduate
    .dice = Two 4s
level-yixiu = Yīxiù
    .meaning = 一秀 · County scholar
    .dice = One 4
level-nothing = No prize
    .dice = Anything else

award-nothing = Better luck next time, { $name }
award-void = A die left the bowl, so { $name } loses the turn
award-prize = { $name } wins one { $tier }
award-sold-out = { $name } threw { $tier }, but none are left
award-crowned = { $name } is Zhuàngyuán!
award-took-crown = { $name } takes the title from { $holder }!
award-improved-crown = { $name } raises the throw to beat!
award-below-crown = So close, { $name }! { $holder } keeps the title
award-below-own = { $name } keeps the title with the earlier throw

rules = Rules
rules-title = How to play
rules-plays-for-title = The title
rules-prizes =
    { $count ->
        [one] { $count } prize
       *[other] { $count } prizes
    }
rules-point-turns = Take turns to throw six dice. A throw wins one prize, of the highest row it fits, while any are left.
rules-point-title = There is one title. Only a strictly better throw takes it from its holder.
rules-point-end = The game ends with the last prize. Whoever holds the title then is Zhuàngyuán.

game-playing =
    Still being played, { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    } so far
game-finished =
    Played to the end in { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    }
game-stopped =
    Ended early after { $rolls ->
        [one] { $rolls } throw
       *[other] { $rolls } throws
    }
game-by-hand = Entered by hand
rules-xiamen = Xiamen rules

title-is-vacant = Title vacant
title-count =
    { $count ->
        [one] { $count } title
       *[other] { $count } titles
    }
result-dice = The holder’s dice (optional)
record-titles = Titles
record-games = Games
record-prizes = Prizes
record-luck = Luck
record-best = Best throw
bowl = The bowl
one-in = 1 in { $count }
