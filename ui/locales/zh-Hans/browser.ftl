backup-offer = 记录只存在这个浏览器里，可能会被清除。
backup-offer-safari = 七天没打开，浏览器就可能清除记录。
backup-offer-save = 保存备份
safari-note = 七天没打开的网站，Safari 会清除它的记录；添加到主屏幕就不会。主屏幕上的那份起初是空的：先在这里备份，再到那边合并。
phones-need-desktop = 邀请手机加入要用博饼桌面版（Windows、macOS 或 Linux）。在这里，大家轮流用这一台就好。
banquet-game-needs-desktop = 这一局属于一场宴会，要在桌面版里才能接着博、更正和打印。
storage-back = 又可以保存了，记录都在。
print-from-preview = 要打印，请打开一局的结果或年鉴，按那里的打印按钮。
about-kept = 记录存放在
about-kept-here = 这个浏览器里，不会上传到任何地方，但可能会被浏览器清除。可在“年鉴 → 备份”里保存一份。
about-desktop = 桌面版还可以
about-desktop-adds = 办多桌宴会，让客人用手机加入。
licences = 全部许可证
trouble-cannot-start = 博饼没能启动
error-not-downloaded = 这一步要用的部分还没下载。请检查网络后再试，或者刷新页面。
error-cannot-start = 请检查网络后再试，或者换一个新一些的浏览器。记录原封未动（{ $detail }）。

browser-cannot-save = 记录没有保存。
browser-cannot-save-why =
    { $code ->
        [full] 浏览器的空间满了，
       *[blocked] 浏览器不让保存，
    }离开前请先备份。
browser-cannot-save-back-up = 保存备份
browser-saved-to = 请到“下载”里找 { $path }
browser-settings-language-system = 跟随浏览器
browser-about-licences = MIT 许可证。字体为霞鹜文楷和站酷快乐体（SIL 开源字体许可证）。
browser-error-newer-format = 这份记录来自更新版本的博饼，原封未动。请关掉所有博饼页面，联网后重新打开，或者改用新版的 bobing.html。
browser-error-damaged = 这个浏览器里的记录已损坏。
browser-error-disk-full = 浏览器的空间满了，记录没有任何改动。请腾出一些空间后再试。
browser-error-read-only = 浏览器不让保存，记录没有任何改动。
browser-error-storage = 浏览器读写失败，记录没有任何改动（{ $detail }）。
browser-trouble-no-backup = 这个浏览器里没有完好的备份。可以先从空白开始，再合并你保存过的备份。
browser-trouble-afresh-text = 往年的局和人都不会再显示。自动备份还在，以后可以在“备份”里恢复。
browser-backups-text = 最近的几份存在这个浏览器里。浏览器清除记录时，它们也会一起消失，所以请再备份到文件。
browser-yearbook-backups-text = 记录只存在这个浏览器里，可能会被清除，请备份到文件。别的浏览器或桌面版的备份都可以合并进来，重复合并不会多出记录。
browser-merging-lost = 这边原来是：
browser-merging-doubt-same-date = 这边也有同一晚的一局。要是同一局，请删掉一个。
browser-merging-doubt-stale-final = 有一桌的状元不在决赛里。可以在桌面版里重新抽签。
browser-copies-text = 两台设备记得不一样。每一份都留着，只有一份算数，随时可以换。
browser-person-merged-match = 另一台设备上的同名人
browser-keepsakes-heic = 这个浏览器读不了手机拍的 HEIC 格式，请先导出成 JPEG 再加。
browser-paste-too-many = 一共 { $count } 个人，一桌最多坐 { $max } 人。请删掉几位，或者用桌面版分几桌。
browser-shelf-twenty-four =
    .text = 用手里的牌算出 24：独自玩、和朋友玩，或对电脑。
