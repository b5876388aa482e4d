captain-tab-throws = Throws
captain-tab-guests = Guests
captain-tab-sheet = Sheet
captain-tab-rules = Rules
captain-offline = No link. Keep noting: it is sent later.
captain-offline-unkept = No link. Keep noting, but do not close or reload this page.
captain-waiting = { $count } waiting to be sent
captain-waiting-text = The counts below do not include them yet
captain-waiting-tag = waiting
captain-by-sheet = The result is on the sheet
captain-to-sheet = The table’s sheet
captain-nothing-to-undo = No throw can be undone from here. An earlier slip can be put right on the sheet.
captain-call-undo = Undo a throw
captain-call-sheet = The sheet
captain-call-withdraw-sheet = Withdraw the sheet
captain-call-latecomer = Latecomer
captain-call-take-back = Undo adding

captain-clash-moved-on = Someone else has changed this table
captain-clash-over = The game was over before this arrived
captain-clash-sheet = The host already has a sheet for this table
captain-clash-other-game = The game that this was for is no longer at this table
captain-refused = The host could not take this
captain-meanwhile = Meanwhile
captain-undone-meanwhile =
    { $count ->
        [one] One step was undone
       *[other] { $count } steps were undone
    }
captain-held = Waiting on this phone: { $count }
captain-add-from = If added, the throws go on from { $name }’s turn.
captain-add-anyway = Add anyway
captain-add-to-sheet = Add to the sheet
captain-withdraw-anyway = Withdraw it anyway
captain-look-over = Look my sheet over
captain-skip = Leave out the first
captain-discard =
    { $count ->
        [one] Discard it
       *[other] Discard all { $count }
    }
captain-discarded = Discarded: { $count }
captain-undos-left-out = Your undo was left out, as the table had moved on. Check the throws.
captain-draft =
    What was waiting is added here. Check the sheet, then send it.{ $unused ->
        [0] {""}
        [one] {" "}One throw could not count, as it came after the end or needed its faces.
       *[other] {" "}{ $unused } throws could not count, as they came after the end or needed their faces.
    }

captain-here = { $here } of { $listed } are here
captain-no-show = No-show
captain-has-come = Has come
captain-latecomer = A latecomer’s name
captain-add = Add
captain-who = { $name } is on the list already. Is this the same person?
captain-who-listed = Yes: { $where }
captain-who-namesake = No, someone else of that name
captain-this-table = This table

captain-sheet-title = The table’s sheet
captain-sheet-title-contest = The contest’s sheet
captain-sheet-none = Finished on paper, or need to put something right? The sheet starts from the throws noted so far. Sending it ends the game.
captain-sheet-needless = The game was noted to its end, so no sheet is needed. Send one only to put something right.
captain-sheet-sent = The host has the sheet.
captain-sheet-waiting = Your change to the sheet is waiting on this phone.
captain-sheet-behind = The sheet can be filled in once the host has what is waiting on this phone ({ $count }).
captain-champion = Champion: { $name }
captain-fill-in = Fill in the sheet
captain-correct = Correct the sheet
captain-withdraw = Withdraw the sheet
captain-withdrawn = Without the sheet, the noted throws count again.
captain-only-champion = Give only the champion
captain-send = Send the sheet
