counter-new = New sheet
    .text = This sheet goes, with every hand on it and its totals. Settle up first.
counter-storage-blocked = Nothing is being kept: this browser blocks storage. The sheet goes when the page is closed or reloaded.
counter-storage-full = Nothing more is being kept: this browser’s storage is full. New hands go when the page is closed or reloaded.
counter-cannot-start = The score keeper cannot start ({ $detail }). This page or browser may not allow workers or WebAssembly.
