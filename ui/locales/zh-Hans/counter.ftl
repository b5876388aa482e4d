counter-new = 新开一桌
    .text = 这张记分表连同每一局和总分都会清掉。请先把账结清。
counter-storage-blocked = 记录没有保存：浏览器禁止了存储。关闭或刷新页面后，记分表就没了。
counter-storage-full = 新的记录没有保存：浏览器的存储已满。关闭或刷新页面后，新记的几局就没了。
counter-cannot-start = 记分器无法启动（{ $detail }）。这个页面或浏览器可能不允许 Worker 或 WebAssembly。
