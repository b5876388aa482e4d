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
throw-carried = { $level } with { $extra }
throw-points = { $points } points
throw-level-points = { $level }, { $points } points
throw-best = Best of the last round: { $throw }
throws = Throws
throws-unnoted =
    { $count ->
        [one] one throw, faces not noted
       *[other] { $count } throws, faces not noted
    }
list-comma = { ", " }
list-semicolon = { "; " }

tier-zhuangyuan = Zhuàngyuán
    .meaning = the champion
tier-duitang = Duìtáng
    .meaning = 1 to 6
tier-sanhong = Sānhóng
    .meaning = three red 4s
tier-sijin = Sìjìn
    .meaning = four alike
tier-erju = Èrjǔ
    .meaning = two red 4s
tier-yixiu = Yīxiù
    .meaning = one red 4

level-chajinhua = Chā Jīnhuā
    .meaning = 状元插金花 · Top scholar in gold flowers
    .dice = Four red 4s and two 1s
level-liubeihong = Liù Bēi Hóng
    .meaning = 六杯红 · Six cups of red
    .dice = Six red 4s
level-biandijin = Biàndì Jǐn
    .meaning = 遍地锦 · Brocade everywhere
    .dice = Six 1s
level-liubohei = Liù Bó Hēi
    .meaning = 六勃黑 · Six dark dice
    .dice = Six alike, not 4s or 1s; the higher face wins
level-wuwang = Wǔwáng
    .meaning = 五王 · Five kings
    .dice = Five red 4s; the higher spare die wins
level-wuzi = Wǔzǐ
    .meaning = 五子登科 · Five sons succeed
    .dice = Five alike, not 4s; by face, then spare
level-sihong = Sìhóng
    .meaning = 四红 · Four red 4s
    .dice = Four red 4s; by the higher spare, then the lower
level-duitang = Duìtáng
    .meaning = 对堂 · 1 to 6
    .dice = 1 to 6, one of each
level-sanhong = Sānhóng
    .meaning = 三红 · Three red 4s
    .dice = Three red 4s
level-sijin = Sìjìn
    .meaning = 四进 · Four alike
    .dice = Four alike, not 4s
level-erju = Èrjǔ
    .meaning = 二举 · Two red 4s
    .dice = Two red 4s
level-yixiu = Yīxiù
    .meaning = 一秀 · One red 4
    .dice = One red 4
level-nothing = No prize
    .dice = Anything else

award-nothing = Better luck next time, { $name }
award-void = A die left the bowl, so { $name }’s throw does not count
award-prize = { $name } wins one { $tier }
award-sold-out = { $name } threw { $tier }, but none are left
award-crowned = { $name } is Zhuàngyuán!
award-took-crown = { $name } beats { $holder } and is Zhuàngyuán!
award-improved-crown = { $name } raises the throw to beat!
award-below-crown = So close, { $name }! { $holder } is still champion
award-below-own = { $name } is still champion with the earlier throw
award-lowered-crown = { $name } is still champion, but now with this lower throw
award-lost-crown = { $name }’s latest throw is lower, so { $holder } is Zhuàngyuán!
award-void-costs-turn = A die left the bowl, so { $name } also misses the next turn
award-deciding = { $name } throws { $throw }
award-decided = { $holder } has the best throw of the round and is Zhuàngyuán!
aside-extra = { $name } also wins { $prizes }
aside-only-extra = { $name } still wins { $prizes }
aside-skipped = { $name } misses this turn
aside-unbeatable = No throw can beat it

rules = Rules
rules-title = How to play
rules-plays-for-title = Champion
rules-prizes =
    { $count ->
        [one] { $count } prize
       *[other] { $count } prizes
    }
rules-point-turns = Take turns to throw six dice. A throw wins one prize, of the highest row it fits, while any are left.
rules-point-title = There is one champion, the Zhuàngyuán. It takes a better throw to replace them; an equal one will not do.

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

title-is-vacant = No champion
not-known = Not known
champion-unknown = Champion not known
players-unknown = Who else played, and what they won, is not known.
prizes-unknown = The prizes are not known.
game-typed-over = Result corrected by hand
year-alone = { $year }
title-count =
    { $count ->
        [one] Champion once
       *[other] Champion { $count } times
    }
result-dice = The champion’s throw (optional)
error-too-many-of-prize = { $given } of { $prize } are entered, but the table had only { $pool }.
second-game-title = A second game?
second-game-text = There is another game for { $dates }. Keep both?
record-titles = Times champion
record-games = Games
record-prizes = Prizes
record-kings = Champion of champions
record-unknown = Unknown
record-best = Best throw
bowl = The bowl
one-in = 1 in { $count }

rules-xiamen-sum = Xiamen, by sums
level-xiamen-sum-sihong = Sìhóng
    .dice = Four red 4s; by the sum of the spares
level-xiamen-sum-wuzi = Wǔzǐ
    .dice = Five alike, not 4s; by spare, then face

rules-philippines = Philippine rules
tier-philippines-zhuangyuan = 1st prize
    .meaning = the champion
tier-philippines-duitang = 2nd prize
    .meaning = 1 to 6 or triples
tier-philippines-sijin = 3rd prize
    .meaning = four alike
tier-philippines-sanhong = 4th prize
    .meaning = three red 4s
tier-philippines-erju = 5th prize
    .meaning = two red 4s
tier-philippines-yixiu = 6th prize
    .meaning = one red 4
level-philippines-sihong = Sìhóng
    .dice = Four red 4s; by the sum of the spares
level-philippines-wuzi = Wǔzǐ
    .dice = Five alike, not 4s; by spare, then face
level-philippines-duitang = 2nd prize
    .meaning = Duìtáng · 1 to 6 or triples
    .dice = 1 to 6, one of each, or any two triples
level-philippines-sijin = 3rd prize
    .meaning = Sìjìn · four alike
level-philippines-sanhong = 4th prize
    .meaning = Sānhóng · three red 4s
level-philippines-erju = 5th prize
    .meaning = Èrjǔ · two red 4s
level-philippines-yixiu = 6th prize
    .meaning = Yīxiù · one red 4

ending-last-prize = To the last prize
    .text = The game ends with the last prize. Whoever is champion then is the Zhuàngyuán.
ending-extra-lap = One more round
    .text = After the last prize, everyone has one more throw to become champion.
ending-until-crown = Until there is a champion
    .text = The game ends with the last prize if there is a champion. If not, play goes on until there is, and the others then get one throw each to beat them.
ending-rounds = A set number of rounds
    .text = The game ends after the agreed rounds, or with the last prize if that comes first.
ending-ranked = Ranked
    .text = There are no other prizes. Everyone throws the same number of times, and their best throws decide the places.
ending-title-contest = Champion’s contest
    .text = There are no other prizes. Once someone is champion, each of the others gets one throw to beat them, and a new champion starts that count again.
laps-cap = If there is no champion after this many rounds, the last round’s best throw wins (empty: no limit)

award-item = { $name } wins: { $item }
entry-join = { $name } joined
entry-playing = { $name } came back
entry-sitting-out = { $name } sat out
entry-left = { $name } left
entry-give = The host gave { $name } one { $what }
entry-take-back = The host took one { $what } back from { $name }
entry-move = The host moved one { $what } from { $name } to { $other }
entry-set-crown = The host made { $name } champion with { $what }
entry-mistaken = { $name }’s { $what } was noted wrongly
entry-vacate-crown = The host said nobody is champion yet
entry-stop = The host ended the game
entry-last-round = The host made round { $round } the last
entry-carry-on = The host let play carry on
entry-share = { $name } got { $what } from what was left
entry-customs = Customs from here on: { $what }
entry-no-customs = No customs from here on
note-when =
    { $number ->
        [0] At the start
       *[other] After throw { $number }
    }

table-numbered = Table { $number }
table-contest = Contest at { $table }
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

prize-place-1 = Champion of champions
prize-place-2 = Second place
prize-place-3 = Third place
prize-lucky = Lucky draw

card-ranked-throws =
    Take turns to throw six dice, { $count ->
        [one] once
       *[other] { $count } times
    } each. There are no other prizes.
card-ranked-marks = A throw of a higher row is better. Within a row the tie-break decides, then the sum of the faces. A void throw is lowest.
card-ranked-places = Your best throw places you, then your second best, and so on. Those still level for one of the first three places throw again. The first is the Zhuàngyuán, whatever the throw.
card-ranked-row = Counts
ranked-throws-each =
    Ranked, { $count ->
        [one] one throw
       *[other] { $count } throws
    } each
ranked-throw-of = Throw { $number } of { $count }
ranked-place = Place { $place } of { $count }
ranked-no-throw = No throw yet
ranked-tie-off = Tie-off
award-leads = { $name } takes the lead!
award-leads-further = { $name } goes further ahead!
award-ranked = { $holder } comes first and is Zhuàngyuán!
award-first = { $holder } comes first!
ranked-throws-label = Throws each
projector = Projector
