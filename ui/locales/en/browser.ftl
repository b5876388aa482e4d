# The browser edition's own words. `browser-<id>` stands in for the message `<id>`.
backup-offer = Your games are kept only in this browser, which may clear them.
backup-offer-safari = This browser may clear your games after seven days without a visit.
backup-offer-save = Save a backup
safari-note = Safari clears a site after seven days without a visit, unless it is on the Home Screen. The copy there starts empty: back up here, then merge the file there.
phones-need-desktop = Inviting phones needs the Bobing desktop app, for Windows, macOS or Linux. Here, pass this device round the table.
banquet-game-needs-desktop = This game belongs to a banquet. Playing, correcting and printing it need the desktop app.
storage-back = Everything is being kept again.
print-from-preview = To print, open a game’s result or the yearbook, and use its print button.
about-kept = Your history is kept
about-kept-here = In this browser only, which may clear it. Nothing is sent anywhere. Save a backup under Yearbook → Backups.
about-desktop = The desktop app adds
about-desktop-adds = Banquets with many tables, and guests’ phones.
licences = All licences
trouble-cannot-start = Bobing could not start
error-not-downloaded = This needs a part of Bobing that has not been downloaded. Check the connection and try again, or reload the page.
error-cannot-start = Check the connection and try again, or try a newer browser. Your games have not been touched ({ $detail }).

browser-cannot-save = Nothing is being kept.
browser-cannot-save-why =
    { $code ->
        [full] The browser’s storage is full.
       *[blocked] The browser blocks storage.
    } Back up before you leave.
browser-cannot-save-back-up = Save a backup
browser-saved-to = Look for { $path } in your downloads.
browser-settings-language-system = Same as the browser
browser-about-licences = MIT licence. The fonts are LXGW WenKai and ZCOOL KuaiLe, under the SIL Open Font License.
browser-error-newer-format = This history was saved by a newer Bobing, and has not been touched. Close every Bobing tab and open it again while online, or use the newer bobing.html.
browser-error-damaged = The history in this browser is damaged.
browser-error-disk-full = The browser is out of room, so nothing was changed. Free some space and try again.
browser-error-read-only = The browser blocks storage, so nothing was changed.
browser-error-storage = The browser’s storage failed, so nothing was changed ({ $detail }).
browser-trouble-no-backup = There is no good backup in this browser. You can start afresh and then merge a backup that you saved.
browser-trouble-afresh-text = The yearbook will have no games and no people. The automatic backups stay under Yearbook → Backups.
browser-backups-text = The latest few are kept in this browser. If it clears its storage they go too, so back up to a file as well.
browser-yearbook-backups-text = Your games are kept only in this browser, which may clear them. Back up to a file to be safe. A backup from another browser or the desktop app can be merged in, and merging it twice adds nothing twice.
browser-merging-lost = This browser had:
browser-merging-doubt-same-date = This browser has a game for that evening too. Delete one if they are the same.
browser-merging-doubt-stale-final = A table’s champion is not in the final. The desktop app can draw it again.
browser-copies-text = The record went differently on two devices. Every copy is kept, one counts, and you can swap at any time.
browser-person-merged-match = The same name on another device
browser-keepsakes-heic = This browser cannot read HEIC, the format of many phones. Export the photograph as JPEG and add that.
browser-paste-too-many = That makes { $count } people, and the table seats { $max }. Take some off the list, or hold a banquet in the desktop app.
browser-shelf-twenty-four =
    .text = Make 24 from your cards: alone, with friends, or against the computer.
