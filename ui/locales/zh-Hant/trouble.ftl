trouble-title = 記錄打不開
trouble-retry = 再試一次
trouble-backup = 最近一份完好的備份是 { $time } 的，裡面有 { $games } 局。
trouble-no-backup = 這台電腦上沒有完好的備份。可以先從空白開始，再合併別處的備份。
trouble-restore = 還原備份
trouble-afresh = 從空白開始
trouble-recovered = 可以繼續了
trouble-set-aside = 損壞的檔案儲存在 { $folder }
trouble-go-on = 繼續
trouble-missing = 記錄檔案不見了，可能被移走或刪掉了。
trouble-will-keep = 損壞的檔案會另外存放，不會刪除。
trouble-other-backups = 選別的備份
trouble-afresh-ask = 要從空白開始嗎？
trouble-afresh-text = 往年的局和人都不會再顯示。檔案不會刪除，自動備份也還在，以後可以在「備份」裡還原。

cannot-save = 現在什麼都存不了。
cannot-save-why =
    { $code ->
        [disk-full] 磁碟已滿，
        [read-only] 記錄是唯讀的，
       *[other] 磁碟寫不進去，
    }不過照樣可以翻看和列印。
cannot-save-back-up = 備份到別處
cannot-save-still = 還是存不了。
cannot-save-over = 又可以儲存了。
