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
