backups-title = Automatic backups
backups-text = One is made after each game and each edit, and older ones are thinned out. The latest made comes first, even if the computer’s clock was wrong.
backups-to-file = Back up to a file
backups-none = No backups yet
backups-none-text = The first is made as soon as there is a game to keep.
backups-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
backups-latest = The latest
backups-before-upgrade = Before Bobing was updated
backups-before-restore = Just before a restore
backups-before-merge = Just before a merge
backups-restore-this = Restore the backup from { $time }
backups-ask = Go back to this backup?
backups-ask-text = The history will be as it was on { $time } (games in it: { $games }). The present history is kept, so you can change your mind.
backups-restored = The backup is restored.
backups-kept = The history that it replaced is in the list below.
backups-set-aside = The file that could not be read is kept in { $folder }
backups-look = See the yearbook
backups-taken-back = The history is as it was before the restore.
