needs-desktop-title = 办宴会要用桌面版
needs-desktop-text = 多桌同博、宾客名单、投影和手机加入，都在博饼桌面版里（Windows、macOS、Linux）。两边的记录可以用备份互相合并。
needs-desktop-banquet = 这场宴会的记录都在。要接着办或打印，请用桌面版。
needs-desktop-more = 显示更多桌
