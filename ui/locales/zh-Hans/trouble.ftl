trouble-title = 记录打不开
trouble-retry = 再试一次
trouble-backup = 最近一份完好的备份是 { $time } 的，里面有 { $games } 局。
trouble-no-backup = 这台电脑上没有完好的备份。可以先从空白开始，再合并别处的备份。
trouble-restore = 恢复备份
trouble-afresh = 从空白开始
trouble-recovered = 可以继续了
trouble-set-aside = 损坏的文件保存在 { $folder }
trouble-go-on = 继续
trouble-missing = 记录文件不见了，可能被移走或删掉了。
trouble-will-keep = 损坏的文件会另外存放，不会删除。
trouble-other-backups = 选别的备份
trouble-afresh-ask = 要从空白开始吗？
trouble-afresh-text = 往年的局和人都不会再显示。文件不会删除，自动备份也还在，以后可以在“备份”里恢复。

cannot-save = 现在什么都存不了。
cannot-save-why =
    { $code ->
        [disk-full] 磁盘已满，
        [read-only] 记录是只读的，
       *[other] 磁盘写不进去，
    }不过照样可以翻看和打印。
cannot-save-back-up = 备份到别处
cannot-save-still = 还是存不了。
cannot-save-over = 又可以保存了。
