app-name = 博饼
nav-home = 首页
nav-setup = 博饼

close = 关闭
cancel = 取消
undo = 撤销
carry-on = 继续这一局
same-people = 原班人马再来
player = 玩家
player-default = 玩家 { $number }
player-namesake = { $name }（{ $number } 号）
total = 合计
key-space = 空格

settings = 设置
settings-language = 语言
settings-language-system = 跟随系统
nav-yearbook = 年鉴
nav-people = 名人堂

save = 保存
delete = 删除
restore = 恢复
unfinished = 还没博完
show-earlier = 看更早的
play-a-game = 去博一局
find-someone = 找人
nobody-found = 没有这个人。
player-count = { $count } 人
game-count = { $count } 局
person-namesake = { $name }（{ $games } 局，最近 { $date }）

print-preview = 预览
print-or-save = 打印 / 保存
print-or-pdf = 打印 / 存为 PDF
save-as-html = 网页
save-as-xlsx = Excel
save-as-csv = CSV
saved-to = 已保存到 { $path }
backup-failed = 这一局已保存，但自动备份没有成功。{ $reason }
