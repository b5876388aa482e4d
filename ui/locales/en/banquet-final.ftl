final-not-yet = After the tables have played
    .text = Each table’s champion comes to the stage, to play for champion of champions, second and third.
final-none = There is no final
final-one-champion = A final takes two champions, and { $name } is the only one tonight.
final-no-champions = A final takes two champions, and no table has one.
final-no-winner = The final has no winner
    .text = It ended with nobody in the lead. Type in its result, or discard it and draw it again.
final-too-few = There are no longer two champions to play. Discard the final.
final-plan = { $count } champions play at one bowl.
final-plan-heats = { $count } champions play in { $heats } heats, whose winners go on.
final-plan-length = About { $throws } throws, { $minutes } min.

final-draw = Draw the final
final-draw-anyway = Draw the final without them
final-next-round = Seat the next round
final-play = Play the final
final-play-heat = Play { $heat }
final-ending = How it is played
final-ending-ranked = Ranked
    .text = Everyone throws the same number of times. The best throws decide first, second and third.
final-ending-title-contest = Open contest
    .text = Play goes on until someone throws four red 4s or better, and nobody beats it. It can run long, and there is no second or third.

final-tables-playing =
    { $count ->
        [one] One table has not finished.
       *[other] { $count } tables have not finished.
    }
final-sheets-missing =
    { $count ->
        [one] One table’s sheet is still missing.
       *[other] The sheets of { $count } tables are still missing.
    }
final-tables-vacant =
    { $count ->
        [one] One table has no champion. It can play a contest for one.
       *[other] { $count } tables have no champion. They can play a contest for one.
    }
final-may-change = The final may be out of date: a champion could be missing.
final-to-tables = To the tables
final-stale = The final is out of date: a result has changed since it was drawn.
final-keep = Let it stand
final-kept = A result changed after the final was drawn, and you let the final stand.
final-stale-missing = Should be in it: { $names }
final-stale-dethroned = Should not be in it: { $names }
final-names-more = { $listed }… ({ $count } in all)
final-redraw = Draw the final again
final-redraw-text = All the final’s games so far go to the bin. The tables’ results stay.
final-redraw-last-text = The deciding round goes to the bin and is seated again. The heats stand.
final-discard = Discard the final
final-discard-text = The final’s games go to the bin, and the podium with them. The tables’ results stay, and it can be drawn again.

final-stage = Stage { $number }
final-state-waiting = Not started
final-state-playing = Playing
final-state-awaits-paper = Awaiting its result
final-state-vacant = No winner
final-state-done = Finished
final-on-screen = Play on screen
final-type = Type it in
final-correct = Correct
final-result = Every throw
final-page-back = Earlier heats
final-page-on = More heats
final-certificates = Certificates

lucky-item = Prize
lucky-price = Each, { $currency }
lucky-count = Winners
lucky-among = Among
lucky-among-all = Everyone here
lucky-among-least = Those who won least
lucky-pool = Can win: { $count }, who are here and have not won a draw yet.
lucky-pool-least = Can win: { $count }, the quarter who won least and any level with them.
lucky-uncounted = Left out: { $count }, as their tables’ prizes are not known by name.
lucky-draw = Draw now
lucky-drawing = Drawing: eyes on the projector…
lucky-peek = Show me now
lucky-no-item = A prize
lucky-of = among { $count }
lucky-of-least = among the { $count } who won least
lucky-again = Redraw
lucky-undone = Undone
lucky-correct = Correct the prize
lucky-more = Show more

scene-choose = What the projector shows
scene-follow = Follow the night
    .text = The welcome, the rules, the tables and the final, each in its turn. Now: { $scene }.
scene-welcome = Welcome
    .text = Your organisation’s name and picture
scene-rules = Rules
    .text = Which throw wins which prize
scene-countdown = Countdown
    .text = To the start, or to the last throw
scene-tables = Tables
    .text = Their champions, and the best throws
scene-final = Final
    .text = Throw by throw, then the podium
scene-draw = Lucky draw
    .text = The latest winners. A new draw always comes on
scene-hint = Drag its window to the big screen, and press F there to fill it.
scene-open = Open the projector
scene-countdown-minutes = Minutes
scene-countdown-label = Words above it (optional)
scene-countdown-example = Last throws in
scene-countdown-start = Start
error-countdown-minutes = A countdown lasts 1 to { $max } minutes.
