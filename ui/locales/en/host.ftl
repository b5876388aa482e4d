host-key = Corrections, and people coming and going
host-tv = TV
host-key-tv = Full screen, in large type for a TV

host-text = Each change is marked as the host’s, and can be undone.
host-latest = Latest change: { $what }
host-undone = Undone: { $what }
host-shared = The host shared out what was left
host-newcomer = A newcomer’s name
host-join = Join
host-join-nameless = Join without a name?
host-join-nameless-text = They would play as { $name }.
host-join-seated = Someone else of the same name?
host-join-seated-text = { $name } has seat { $seat } already. If they have come back, choose them in the list and press Playing.
host-join-another = Seat another
host-playing = Playing
host-sitting-out = Sitting out
host-left = Has left
host-real-dice = Real dice
host-virtual-dice = Virtual dice
host-in-pool = { $count } left
host-give = Give { $name } one { $tier }
host-take-back = Take one { $tier } back from { $name }
host-pass = Pass to…
host-pass-to = Pass one { $tier } to whom?
host-throws = Champion’s throws
host-holder = Champion
host-crown = Make champion
host-named = Named by the host
host-mend-open = Noted wrongly…
host-mend = Correct a champion’s throw
host-mend-text = A throw that was noted wrongly no longer counts. Prizes stay where they are.
host-mend-mistaken = Noted wrongly
host-mend-none = None of these: a throw was missed
host-mend-champion = The champion is
host-mend-vacant = Nobody yet
host-mend-faces = With these six faces
host-customs = Change the customs…
host-customs-text = They count from the next throw. What has been won stays won.

wrap-up = Wrap up
wrap-up-key = Call the last round, share out what is left, or end now
wrap-up-round = This is round { $round }. Everyone gets their turn before the game ends.
wrap-up-round-of = This is round { $round }, and round { $last } is the last.
wrap-up-this-round = This round is the last
wrap-up-one-more-round = One more after this
wrap-up-sooner = A round sooner
wrap-up-later = A round later
wrap-up-call-off = Call it off
wrap-up-decide = Make the next round decide
wrap-up-decide-text = If there is still no champion, the best throw of the next round wins.
wrap-up-share-text =
    { $count ->
        [one] One prize is left.
       *[other] { $count } prizes are left.
    } You can also do this after the game.
wrap-up-share = See who gets what…
wrap-up-stop = End early
wrap-up-stop-text = Everyone keeps what they have won, and the champion stays champion. You can carry on later.
wrap-up-stop-now = End now

share-out = Share out what is left
share-out-text =
    { $count ->
        [one] The last prize goes
       *[other] The { $count } prizes go one by one, largest first,
    } to whoever has the fewest. One Undo takes it all back.
share-out-ends = The game then ends as it does after the last prize.
share-out-gets = Gets
share-out-confirm = Share out

host-ranked = The places follow from the throws. To put one right, undo back to it, or correct the result once the game is over.
