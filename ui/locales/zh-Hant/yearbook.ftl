yearbook-empty = 年鑑還是空白的
yearbook-empty-text = 每一局都會按年份記在這裡：誰是狀元，博到什麼。以前的年份也可以手動補上。
yearbook-add-past = 補錄往年
yearbook-year = 年份
yearbook-all-years = 所有年份
yearbook-everyone = 所有人
yearbook-no-match = 沒有符合條件的記錄。
yearbook-mid-autumn = 中秋 { $date }

yearbook-bin = 垃圾桶
yearbook-bin-empty = 垃圾桶是空的。刪掉的記錄會留在這裡，隨時可以還原。
yearbook-backups = 備份
yearbook-backups-text = 每博完一局，都會在這台電腦上自動備份。為保險起見，請在別處也存一份。別的電腦的備份可以合併進來，重複合併不會多出記錄。
yearbook-back-up = 備份到檔案
yearbook-merge = 合併檔案
yearbook-merged = 新增 { $added } 局，續上 { $extended } 局，{ $unchanged } 局原本就有。
yearbook-diverged = 這一局在兩台電腦上博得不一樣，兩份都留著：
