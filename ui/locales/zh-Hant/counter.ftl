counter-new = 新開一桌
    .text = 這張記分表連同每一局和總分都會清掉。請先把帳結清。
counter-storage-blocked = 記錄沒有儲存：瀏覽器禁止了儲存。關閉或重新整理頁面後，記分表就沒了。
counter-storage-full = 新的記錄沒有儲存：瀏覽器的儲存空間已滿。關閉或重新整理頁面後，新記的幾局就沒了。
counter-cannot-start = 記分器無法啟動（{ $detail }）。這個頁面或瀏覽器可能不允許 Worker 或 WebAssembly。
