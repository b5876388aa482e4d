yearbook-empty = 年鉴还是空白的
yearbook-empty-text = 每一局都会按年份记在这里：谁是状元，博到什么。以前的年份也可以手工补上。
yearbook-add-past = 补录往年
yearbook-year = 年份
yearbook-all-years = 所有年份
yearbook-everyone = 所有人
yearbook-no-match = 没有符合条件的记录。
yearbook-mid-autumn = 中秋 { $date }

yearbook-bin = 回收站
yearbook-bin-empty = 回收站是空的。删掉的记录会留在这里，随时可以恢复。
yearbook-backups = 备份
yearbook-backups-text = 每博完一局，都会在这台电脑上自动备份。为保险起见，请在别处也存一份。别的电脑的备份可以合并进来，重复合并不会多出记录。
yearbook-back-up = 备份到文件
yearbook-merge = 合并文件
yearbook-merged = 新增 { $added } 局，续上 { $extended } 局，{ $unchanged } 局原本就有。
yearbook-diverged = 这一局在两台电脑上博得不一样，两份都留着：
