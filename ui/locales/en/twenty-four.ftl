card-game-twenty-four = 24 points

shelf-twenty-four = 24 points
    .text = Make 24 from your cards: alone, against the computer, or on phones.

twenty-four-how = Make 24 from two to five of your cards, or swap one. + and − score 1, × scores 2 and ÷ scores 3, with more for longer sums. When the deck runs out, everyone has one more turn.
points-computers = Computer players
points-strength = Their strength
points-timer = Time for a turn
points-open-tries = Open tries: everyone sees a sum, and its cards, as it is built
points-tries-open = Open tries: everyone sees the cards you tap
points-tries-private = Private tries: nobody sees a sum until it is played
points-you = you
points-wait-player = This turn is played at the host’s screen
points-wait-computer = Waiting for the host’s screen to show this game
points-wait-clock = The clock waits for the host’s screen
points-log = Turns
points-deck = { $count } in the deck
points-last-round = Last round
points-on-phone = phone
points-turn = { $name }’s turn
points-discarding = { $name } discards
points-winner = { $names } wins!
points-tie = A tie: { $names }
points-solo-result = Your score: { $score }
points-worth =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
points-type = Or type it here
points-erase = Take back the last step
points-play = Make 24
points-draw = Draw and discard
points-pass = Pass
points-discard = Choose the card to discard.
points-hint = Hint
points-hint-cards = The marked cards can score { $score }. Ask again for the answer.
points-hint-answer = { $expression } scores { $score }.
points-no-answer = This hand cannot make 24.
points-review = The best for your last hand was { $expression }, scoring { $score }.
points-review-none = Your last hand could not make 24.
points-uncover = Show { $name }’s cards
points-key-enter = Play the expression; cover or show a hand
points-key-discard = Discard the card in that place
deed-swapped = swapped a card
deed-passed = passed
part-sums =
    { $count ->
        [one] { $count } plus or minus
       *[other] { $count } plus or minus signs
    }
part-products =
    { $count ->
        [one] { $count } multiplication
       *[other] { $count } multiplications
    }
part-quotients =
    { $count ->
        [one] { $count } division
       *[other] { $count } divisions
    }
part-many-products = Bonus for multiplications
part-many-quotients = Bonus for divisions
part-cards = { $count } cards
points-log-empty = Each turn is listed here.
points-hand-on = Next player

error-hand-size = A hand has two to five cards, not { $found }.
error-bad-card = “{ $found }” is not a card.
error-seat-count = The game is for one to four, computers included, not { $found }.
error-expression-too-long = An expression has at most { $max } characters.
error-strange-character = “{ $found }” has no place in an expression.
error-card-not-held = You hold no unused { $found }.
error-operator-needed = An operator must come next.
error-number-needed = A number must come before “{ $found }”.
error-no-open-bracket = No bracket is open.
error-bracket-open = A bracket is still open.
error-expression-unfinished = The expression is not finished.
error-division-by-zero = That divides by zero.
error-too-few-cards = Use at least two cards.
error-wrong-sum = That makes { $value }, not 24. Try again.
error-move-not-open = That move is not open now.
