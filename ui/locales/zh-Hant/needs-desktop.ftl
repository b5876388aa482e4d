needs-desktop-title = 辦宴會要用桌面版
needs-desktop-text = 多桌同博、賓客名單、投影和手機加入，都在博餅桌面版裡（Windows、macOS、Linux）。兩邊的記錄可以用備份互相合併。
needs-desktop-banquet = 這場宴會的記錄都在。要接著辦或列印，請用桌面版。
needs-desktop-more = 顯示更多桌
