roster-heading = Who is coming?
roster-pick = Choose a file
roster-drop = or drop it here: xlsx, xls, ods, csv or txt
roster-paste = Or paste names, from a spreadsheet or a chat

roster-people = { $count ->
        [one] 1 person
       *[other] { $count } people
    }
roster-groups = { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
roster-tables = { $count ->
        [one] 1 table
       *[other] { $count } tables
    }
roster-aside = { $count } set aside, in grey
roster-doubts = { $count ->
        [one] One line needs
       *[other] { $count } lines need
    } your word before anyone is seated.
roster-settled = Every doubt is settled.
roster-lines = The roster, line by line
roster-source = As written
roster-find = Find a name
roster-options = How it is read
roster-take = Take in
roster-split = Split in { $count }
roster-leave-out = Leave out
roster-take-all = Take all in
roster-leave-all = Leave all out
roster-undo = Back to how it was read
roster-type-name = Type a name
roster-field = { $field }, line { $row }

roster-doubt-unexplained = Is this a person?
roster-doubt-several = One person, or several?
roster-doubt-headcount = Others seem to come along.
roster-doubt-remark = More than a name is written.
roster-doubt-declined = May not be coming.
roster-doubt-hidden = This row is hidden in the file.
roster-doubt-no-name = Details, but no name.
roster-doubt-unnumbered = It has no number, unlike the rest.
roster-doubt-misaligned = Out of line with the headings.
roster-doubt-details = Is the table or group right?
roster-doubt-repeated = Already listed above.

roster-use-heading = Heading
roster-use-notice = Title or notice
roster-use-note = Note
roster-use-total = Total
roster-use-example = Example
roster-use-numbering = Only a number
roster-use-blank = Nobody here
roster-use-same-person = The same person as above
roster-use-left-out = Left out

roster-sheet = Sheet
roster-all-sheets = All sheets together
roster-encoding = Encoding
roster-separator = Separator
roster-header = Heading row
roster-name = Name
roster-group = Group
roster-table = Table
roster-number = Staff no.
roster-none = None
roster-confirm = This is right
roster-title = Name of the banquet (optional)
roster-seat = Seat them
