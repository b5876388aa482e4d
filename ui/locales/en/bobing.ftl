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

rules-xiamen-sum = Xiamen, by sums
level-xiamen-sum-sihong = Sìhóng
    .dice = Four 4s; by the sum of the spares
level-xiamen-sum-wuzi = Wǔzǐ
    .dice = Five of another face; by spare, then face

rules-philippines = Philippine rules
tier-philippines-zhuangyuan = 1st prize
tier-philippines-duitang = 2nd prize
tier-philippines-sijin = 3rd prize
tier-philippines-sanhong = 4th prize
tier-philippines-erju = 5th prize
tier-philippines-yixiu = 6th prize
level-philippines-sihong = Sìhóng
    .dice = Four 4s; by the sum of the spares
level-philippines-wuzi = Wǔzǐ
    .dice = Five of another face; by spare, then face
level-philippines-duitang = Duìtáng
    .meaning = 2nd prize
    .dice = One of each face, or any two triples
level-philippines-sijin = Sìjìn
    .meaning = 3rd prize
level-philippines-sanhong = Sānhóng
    .meaning = 4th prize
level-philippines-erju = Èrjǔ
    .meaning = 5th prize
level-philippines-yixiu = Yīxiù
    .meaning = 6th prize

ending-last-prize = To the last prize
    .text = The game ends with the last prize. Whoever holds the title then is Zhuàngyuán.
ending-extra-lap = One lap more
    .text = After the last prize, everyone has one more throw for the title.
ending-until-crown = Until there is a title
    .text = The game ends with the last prize if the title is held. If not, play goes on until it is, and the others then get one throw each to beat it.
ending-title-contest = Title contest
    .text = Only the title is at stake. Once it is held, each of the others gets one throw to beat it, and a takeover starts that count again.
laps-cap = If the title is still vacant after this many laps, the last lap’s best throw wins (empty: no limit)

award-item = { $name } wins: { $item }
entry-join = { $name } joined
entry-playing = { $name } is back
entry-sitting-out = { $name } is sitting out
entry-left = { $name } left
entry-give = The host gave { $name } one { $what }
entry-take-back = The host took one { $what } back from { $name }
entry-move = The host moved one { $what } from { $name } to { $other }
entry-set-crown = The host gave the title to { $name } with { $what }
entry-stop = The host ended the game

table-numbered = Table { $number }
table-count =
    { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }
banquet-final = Champions’ final
banquet-heat = Heat { $number }
banquet-king = Champion of champions: { $name }
banquet-no-king = No champion of champions yet
banquet-not-started = Not started
seating = Seating
seating-size = At most per table
seating-roster = As in the roster
seating-lot = By lot
seating-keeping-groups = Keep groups together
seating-mixing-groups = Mix the groups
