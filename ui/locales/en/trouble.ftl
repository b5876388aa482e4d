trouble-title = The history cannot be opened
trouble-retry = Try again
trouble-backup = The newest good backup is from { $time } (games in it: { $games }).
trouble-no-backup = There is no good backup on this computer. You can start afresh and then merge a copy from elsewhere.
trouble-restore = Restore the backup
trouble-afresh = Start afresh
trouble-recovered = Ready to play again
trouble-set-aside = The damaged file is kept in { $folder }
trouble-go-on = Go on
trouble-missing = The history’s file is missing. It may have been moved or deleted.
trouble-will-keep = The damaged file will be set aside, not deleted.
trouble-other-backups = Choose another backup
trouble-afresh-ask = Start with an empty history?
trouble-afresh-text = The yearbook will have no games and no people. Nothing is deleted, and the automatic backups stay under Yearbook → Backups.

cannot-save = Nothing can be saved.
cannot-save-why =
    { $code ->
        [disk-full] The disk is full.
        [read-only] The history is read-only.
       *[other] The disk refuses.
    } You can still look at everything and print it.
cannot-save-back-up = Back up elsewhere
cannot-save-still = Saving is still not possible.
cannot-save-over = Saving works again.
