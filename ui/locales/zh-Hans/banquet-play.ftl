play-not-started = 还没开博
play-not-started-text = 开博以后，各桌的进度和状元都在这里，记分表也在这里录入。
play-search = 输桌号，回车录记分表
play-no-tables = 没有这样的桌。
play-progress = { $count } 桌里博完了 { $over } 桌
play-attendance = 到场 { $count } 人{ $absent ->
        [0] {""}
       *[other] ，未到 { $absent } 人
    }
play-finish = 预计 { $time } 博完

play-state-all = 全部
play-state-waiting = 还没记录
play-state-playing = 正在博
play-state-awaits-paper = 等记分表
play-state-vacant = 状元空缺
play-state-done = 已博完
play-state-empty = 没有人
play-minutes = 约剩 { $minutes } 分钟
play-from-sheet = 照记分表
play-only-champion = 只记了状元
play-play = 去博
play-result = 结果
play-enter-sheet = 录入记分表
play-correct-sheet = 改记分表
play-next-sheet = 录入记分表（还差 { $count } 张）

play-call-time = 时间到
play-call-time-text = 各桌马上停。有记录的 { $playing } 桌，现在谁是状元就算谁；没有记录的 { $waiting } 桌等记分表。喊早了可以收回。
play-resume = 收回“时间到”
play-resume-text = 决赛已经排好了。哪一桌的状元变了，决赛就要重排。
play-resumed = 各桌接着博，已经录入记分表的不变。

play-contests = 给状元空缺的 { $count } 桌加赛
play-open-contest = 加赛状元
play-next-contest = 去博加赛
play-contest-at = { $table }加赛
play-begin = 开始
play-too-few = 有 { $count } 桌人不够，没法加赛。决赛可以照常排。
play-contest-waiting = 等着加赛
play-contest-playing = 正在加赛
play-contest-awaits-paper = 等加赛结果
play-contest-vacant = 加赛没有状元
play-contest-done = 加赛决出
play-enter-contest = 录入加赛
play-cancel-contest = 取消加赛
play-cancel-text = 这场加赛会移到回收站，这桌的状元重新空缺。其他奖品不变。
play-cancelled = { $contest }已取消。
play-restart-contest = 重新加赛
play-restart-text = 这场加赛会移到回收站，现在在桌的人重新博一场。
play-restarted = { $contest }重新开始。

sheet-title = { $sheet }记分表
sheet-from-play = 已按目前的 { $count } 把填好。保存后这一局就结束。
sheet-from-throws = 已按记下的 { $count } 把填好，把纸上的补上就行。
sheet-correcting = 这张已经录入过，保存就是更正。
sheet-only-champion = 只记了状元
sheet-latecomer = 后来的
sheet-keys = 回车或空格：下一格 · ↑ ↓：换行 · *：这位是状元 · 在点数里回车：保存
sheet-keys-champion = ↑ ↓：选人 · 回车：填点数 · 再回车：保存
sheet-place-1 = 第一名
sheet-place-2 = 第二名
sheet-place-3 = 第三名
error-sheet-place-gap = 先选好前一个名次。
error-sheet-place-twice = 这位已经有更高的名次了。
sheet-left = 还剩 { $count } 份奖品没有人得。
sheet-no-champion = 还没有选状元。
sheet-changed = 这桌刚才又有变动。你填的都还在，其余已经更新。
sheet-save-again = 没错的话，再保存一次。
sheet-add = 这桌还有别人
sheet-skip = 先跳过
sheet-save-next = 保存，下一张
sheet-saved = { $sheet }已保存，状元是{ $name }。
sheet-saved-vacant = { $sheet }已保存，状元空缺。
sheet-withdraw = 撤回记分表
sheet-withdraw-text = 录入的内容会去掉，重新录入之前没有结果。
sheet-withdraw-to-throws = 录入的内容会去掉，重新按记下的每一把算。
sheet-withdrawn = { $sheet }的记分表已撤回。
