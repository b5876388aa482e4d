past-heading = 補錄往年
past-text = 記得多少填多少，只填名字和狀元也可以。
past-date = 日期（只填年份，就是那年中秋）
past-title = 名稱（可不填）
past-add = 再加一位
