backup-offer = 記錄只存在這個瀏覽器裡，可能會被清除。
backup-offer-safari = 七天沒打開，瀏覽器就可能清除記錄。
backup-offer-save = 儲存備份
safari-note = 七天沒打開的網站，Safari 會清除它的記錄；加入主畫面就不會。主畫面上的那份起初是空的：先在這裡備份，再到那邊合併。
phones-need-desktop = 邀請手機加入要用博餅桌面版（Windows、macOS 或 Linux）。在這裡，大家輪流用這一台就好。
banquet-game-needs-desktop = 這一局屬於一場宴會，要在桌面版裡才能接著博、更正和列印。
storage-back = 又可以儲存了，記錄都在。
print-from-preview = 要列印，請打開一局的結果或年鑑，按那裡的列印按鈕。
about-kept = 記錄存放在
about-kept-here = 這個瀏覽器裡，不會上傳到任何地方，但可能會被瀏覽器清除。可在「年鑑 → 備份」裡儲存一份。
about-desktop = 桌面版還可以
about-desktop-adds = 辦多桌宴會，讓客人用手機加入。
licences = 全部授權條款
trouble-cannot-start = 博餅沒能啟動
error-not-downloaded = 這一步要用的部分還沒下載。請檢查網路後再試，或者重新整理頁面。
error-cannot-start = 請檢查網路後再試，或者換一個新一些的瀏覽器。記錄原封未動（{ $detail }）。

browser-cannot-save = 記錄沒有儲存。
browser-cannot-save-why =
    { $code ->
        [full] 瀏覽器的空間滿了，
       *[blocked] 瀏覽器不讓儲存，
    }離開前請先備份。
browser-cannot-save-back-up = 儲存備份
browser-saved-to = 請到「下載」裡找 { $path }
browser-settings-language-system = 跟隨瀏覽器
browser-about-licences = MIT 授權。字體為霞鶩文楷和站酷快樂體（SIL 開源字型授權）。
browser-error-newer-format = 這份記錄來自更新版本的博餅，原封未動。請關掉所有博餅頁面，連上網路後重新打開，或者改用新版的 bobing.html。
browser-error-damaged = 這個瀏覽器裡的記錄已損壞。
browser-error-disk-full = 瀏覽器的空間滿了，記錄沒有任何改動。請騰出一些空間後再試。
browser-error-read-only = 瀏覽器不讓儲存，記錄沒有任何改動。
browser-error-storage = 瀏覽器讀寫失敗，記錄沒有任何改動（{ $detail }）。
browser-trouble-no-backup = 這個瀏覽器裡沒有完好的備份。可以先從空白開始，再合併你儲存過的備份。
browser-trouble-afresh-text = 往年的局和人都不會再顯示。自動備份還在，以後可以在「備份」裡還原。
browser-backups-text = 最近的幾份存在這個瀏覽器裡。瀏覽器清除記錄時，它們也會一起消失，所以請再備份到檔案。
browser-yearbook-backups-text = 記錄只存在這個瀏覽器裡，可能會被清除，請備份到檔案。別的瀏覽器或桌面版的備份都可以合併進來，重複合併不會多出記錄。
browser-merging-lost = 這邊原來是：
browser-merging-doubt-same-date = 這邊也有同一晚的一局。要是同一局，請刪掉一個。
browser-merging-doubt-stale-final = 有一桌的狀元不在決賽裡。可以在桌面版裡重新抽籤。
browser-copies-text = 兩台裝置記得不一樣。每一份都留著，只有一份算數，隨時可以換。
browser-person-merged-match = 另一台裝置上的同名人
browser-keepsakes-heic = 這個瀏覽器讀不了手機拍的 HEIC 格式，請先匯出成 JPEG 再加。
browser-paste-too-many = 一共 { $count } 個人，一桌最多坐 { $max } 人。請刪掉幾位，或者用桌面版分幾桌。
browser-shelf-twenty-four =
    .text = 用手裡的牌算出 24：獨自玩、和朋友玩，或對電腦。
