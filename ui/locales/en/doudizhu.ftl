card-game-doudizhu = Dou Dizhu
joker-small = Small joker
    .index = ☆
joker-big = Big joker
    .index = ★

shelf-doudizhu = Dou Dizhu
    .text = Three people, real cards. The app keeps the score and says who owes whom.

doudizhu-how = Play with your own cards. Enter each hand in a few taps, or follow it play by play and let the app find the bombs, the springs and the winner.
doudizhu-sheet = Score sheet
doudizhu-wins = { $wins } of { $hands }
doudizhu-as-landlord = Won as landlord
doudizhu-as-farmer = Won as farmer
doudizhu-payer = From
doudizhu-payee = To
doudizhu-points = Points
doudizhu-hand = Hand
doudizhu-landlord = Landlord
doudizhu-farmer = Farmer
doudizhu-farmers = Farmers
doudizhu-breakdown = Breakdown
doudizhu-totals = Totals
doudizhu-payments = Who owes whom
doudizhu-pays = { $from } pays { $to } { $amount }
doudizhu-even = Everyone is even.
doudizhu-hands = Hands
doudizhu-no-hands = No hand is on the sheet yet.
doudizhu-trend = Total so far
doudizhu-void = Void: nobody bid
doudizhu-base = Base
doudizhu-wild-base = Base { $plain } → { $base } with wild cards
doudizhu-multiplier = Multiplier ×{ $multiplier }
doudizhu-capped = Capped at ×{ $cap }
doudizhu-doubled = { $name } doubled
doudizhu-stood-in = a stand-in for { $name }
doudizhu-stand-in = Stand-in
doudizhu-wild-is = Wild: { $rank }
doudizhu-cards-left =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
doudizhu-stages = Stages
doudizhu-log = This hand
doudizhu-pick = Tap the cards played. Under each: how many are unseen.
doudizhu-unseen = Under each card: how many are unseen.
doudizhu-rank = { $rank }, { $left } unseen
doudizhu-erase = Take back the last card
doudizhu-play-as = Play as:
doudizhu-casual = Not allowed in competitions; it counts here
doudizhu-casual-play = { $play } (not allowed in competitions)
doudizhu-you = you
doudizhu-wait = Waiting for the host’s screen
doudizhu-passed = { $name } passed.
doudizhu-undone = The last step is undone.
doudizhu-restart = Restart hand
doudizhu-restart-text = This hand goes, with its landlord, its result and all that was entered for it (calls and plays: { $count }). Earlier hands and the totals stay.
doudizhu-clear = Clear history
doudizhu-clear-text = Every hand on this sheet goes ({ $count }), and the totals return to zero. The people and the settings stay.
doudizhu-key-confirm = Confirm the gold button
doudizhu-key-ranks = Add a card: 0 is the 10, S and B the small and big joker
stage-idle = Ready
stage-bidding = Bidding
stage-robbing = Robbing
stage-playing = Playing
stage-hand-over = Hand ended
stage-settling = Settling
stage-history = History
prompt-idle = Deal the cards
prompt-void = Nobody bid. Deal again
prompt-bidding = { $name } to bid
prompt-robbing = Does { $name } rob?
prompt-wild = Which rank is wild?
prompt-lead = { $name } leads
prompt-beat = { $name } to beat: { $play }
prompt-won-landlord = The landlord wins
prompt-won-farmers = The farmers win
said-bid = Bid { $points }
said-no-bid = No bid
said-rob = Rob
said-no-rob = No rob
said-double = Doubled
said-pass = Pass
offer-stake = Plays for ±{ $stake }
offer-rob = As landlord, for ±{ $stake }
offer-double = Double: { $name }
offer-double-own = Double
offer-pass = The turn moves on
offer-next = The next player is asked
offer-then-idle = The hand is void
offer-then-robbing = { $name } may be robbed
offer-then-playing = { $name } is the landlord
offer-play = Play
    .effect = The cards above
offer-deal = Opens: { $name }
    .effect = Follow the hand call by call
offer-quick = Quick entry
    .effect = A whole hand in a few taps
offer-finish = Skip to the result
offer-settle = Settle
    .effect = Goes on the sheet after { $seconds } s
offer-cancel-settling = Nothing goes on the sheet
quick-bid = Bid
quick-robs = Robs
quick-winner = Winner
quick-bombs = Bombs
quick-hard-bombs = Hard bombs
quick-rocket = And the rocket
quick-plays = How often did each play? Springs follow from this.
quick-never = Never
quick-once = Once
quick-often = More
quick-score = Score it
doudizhu-customs = Table rules
customs-level = Stakes
customs-cap = Cap on the multiplier
customs-timer = Bidding timer
customs-robbing = Robbing
customs-robbing-off = Off
customs-robbing-first = First to rob
customs-robbing-rob-back = With rob-back
customs-doubling = Doubling
customs-wild = Wild cards, ×1.5
customs-hard-bombs = Hard bombs pay ×4
customs-fixed = A hand keeps the stakes that it began with. Change them between hands.
customs-stand-ins = Played by a stand-in (the score stays with its owner)
factor-bid = Bid { $count }
factor-robs =
    { $count ->
        [one] { $count } rob
       *[other] { $count } robs
    }
factor-bombs =
    { $count ->
        [one] { $count } bomb
       *[other] { $count } bombs
    }
factor-hard-bombs =
    { $count ->
        [one] { $count } hard bomb
       *[other] { $count } hard bombs
    }
factor-rocket = Rocket
factor-spring = Spring
factor-rocket-spring = Spring with the rocket
factor-anti-spring = Anti-spring
shape-single = Single { $rank }
shape-pair = Pair of { $rank }
shape-triple = Triple { $rank }
shape-triple-with-one = Triple { $rank } with one
shape-triple-with-pair = Triple { $rank } with a pair
shape-run = Run { $rank }
shape-pair-run = Run of pairs { $rank }
shape-plane = Plane { $rank }
shape-plane-with-singles = Plane { $rank } with singles
shape-plane-with-pairs = Plane { $rank } with pairs
shape-four-with-singles = Four { $rank } with two
shape-four-with-pairs = Four { $rank } with pairs
shape-soft-bomb = Soft bomb of { $rank }
shape-bomb = Bomb of { $rank }
shape-wild-bomb = Bomb of wild cards
shape-rocket = Rocket
doudizhu-to-table = Back to the table
doudizhu-log-empty = Calls and plays are listed here.

error-not-three-players = Dou Dizhu is for three players, not { $found }.
error-action-not-open = That cannot be done at this stage, or by this player.
error-bad-stakes = The base and the cap are whole numbers from 1.
error-bad-bid = A bid is 1, 2 or 3, not { $found }.
error-too-many-robs = A hand has at most { $max } robs, not { $found }.
error-too-many-bombs = One deck holds at most 13 bombs, not { $found }.
error-no-hard-bombs = Hard bombs count only in a wild game at a table that pays for them.
error-no-doubling = This table plays without doubling.
error-landlord-never-played = The landlord leads, so has played at least once.
error-farmers-never-played = The farmers cannot win without playing.
error-too-many-plays = Nobody plays { $found } times with { $max } cards.
error-score-too-large = The score would be too large to keep exactly. Lower the base or set a cap.
error-bad-rank = That card will not do here: a joker is never wild.
error-not-a-play = These cards make no play.
error-does-not-beat = These cards do not beat the last play.
error-pick-a-reading = These cards can be read in more than one way. Pick one.
error-cards-gone =
    { $card ->
        [joker] The small joker is there only once (unseen: { $left }).
        [JOKER] The big joker is there only once (unseen: { $left }).
       *[other] Not enough of { $card } are unseen: only { $left }.
    }
error-hand-too-small = That is more cards than the player has left ({ $left }).
error-no-step-to-undo = There is no step to undo.
