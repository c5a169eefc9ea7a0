## 学生自己动手搜索。

play-title-walk = 带小狗走
play-title-queue = 你来当队列
play-title-search = 你来当搜索程序
play-maze = 第 { $number } 题
play-maze-of = 第 { $number }/{ $mazes } 题
play-won = 已解出 { $won } 题
play-score = 共 { $mazes } 题，解出 { $won } 题。
play-lead-move = 该你了。
play-lead-right = 答对了。
play-lead-hint = 提示 { $stage }/3。
play-lead-answer = 答案：
play-lead-on-time = 准时到达！
play-lead-why = 为什么？
play-lead-blocked = 走不了。
play-lead-stuck = 无路可走。
play-thinking = 正在求解。
play-undecided = 这个迷宫太难，求解器没能及时判定。

## 带小狗走

play-walk-or-say = 用方向键带小狗走。如果你认为无解，就按 x 并说出理由。
play-to-go = 离门至少还有 { n-moves }，还剩 { n-seconds }。
play-back = 格子恢复了，小狗回到第 { $second } 秒。
play-on-time = 小狗在第 { $time } 秒到了门口，门正好打开。所以答案是 YES。
play-sunk = 那一格已经塌陷了。按 u 可以退回一步。
play-not-beside = 小狗每次只能向左、右、上、下走一格。
play-wall = 那是墙。
play-edge = 那边是迷宫的边界。
play-hopeless = 这条路从第 { $second } 秒起就没有希望了。{ $why }按 u 退回。
play-hopeless-from-start = 换哪条路都一样：从起点开始就没有希望。按 x 说出理由。
play-lost-on-door = 门还没开，而小狗不能等。按 u 退回这一步。
play-no-length-fits = 从那里到门，没有一条路的长度刚好合适。
play-reasons = 无解，因为
play-why = 从起点出发，为什么不可能在第 { $time } 秒到门？选一个理由。
play-reason-parity = 门的颜色与 T 的奇偶性不符（奇偶）
play-reason-count = 格子太少，撑不到那一秒（格数）
play-reason-distance = 就算没有墙，门也太远（距离）
play-reason-route = 绕开墙就来不及了（最短路）
play-reason-room = 能走到的格子太少（连通块）
play-reason-search = 每条路都试过了，全都不行
play-sum-parity = 到门的距离是 { $moves }，还剩 { n-seconds }，{ $holds ->
    [true] 奇偶性不同。
   *[false] 奇偶性相同，颜色没有问题。
}
play-sum-count = 还有 { n-blocks }可以踩，要走 { n-seconds }，{ $holds ->
    [true] 不够。
   *[false] 是够的。
}
play-sum-distance = 不算墙，离门 { n-moves }，还剩 { n-seconds }，{ $holds ->
    [true] 来不及。
   *[false] 来得及。
}
play-sum-route = 到门的最短路是 { n-moves }，还剩 { n-seconds }，{ $holds ->
    [true] 来不及。
   *[false] 来得及。
}
play-sum-sealed = 已经没有通向门的路了。
play-sum-room = 能走到的有 { n-blocks }，要走 { n-seconds }，{ $holds ->
    [true] 不够。
   *[false] 是够的。
}
play-so-no = 所以答案是 NO。
play-impossible = 这题无解。{ $why }
play-only-search = 每条路不是早到、迟到，就是走进死路。
play-quicker-proof = 其实还有更快的证明：{ $sum }
play-this-works = 图中这条路能准时到达。按 u 可以自己走一遍。
play-hint-detour = 到门的最短路是 { n-moves }，还得靠绕路多耗 { n-seconds }。能绕够吗？
play-hint-tight = 数一数到门的最短路：{ $moves } 步。小狗还有 { n-seconds }。
play-hint-sealed = 还有通向门的路吗？
play-hint-alive = 从这里出发，仍然能准时到达。
play-hint-move = 向{ $way }走。
play-hint-reason = 按 x，然后选：{ $reason }。

## 你来当队列

play-entry = 下一个出队：{ $block }，第 { $second } 秒
play-waiting = 在队列里（顺序未知）
play-name-entry = 下一个出队的是哪一格？用方向键选中它，输入秒数，再按 Enter。
play-law-order = 等得最久的格子先出队。
play-law-joining = 没到过的相邻格按右、下、左、上的顺序入队，时间加一。
play-law-guard = 守卫格第一次出队时不扩展，时间加一后重新入队。
play-not-waiting = { $block } 不在队列里。
play-hint-oldest = 回想已经出队的格子：谁的相邻格最先入队？
play-hint-second = 下一个出队的格子，时间是第 { $second } 秒。
play-hint-queue = 队列已显示在旁边，看看队首。
play-found = 天使在第 { $second } 秒出队，这就是答案。
play-fight = { $block } 在第 { $second } 秒出队，遇到守卫，重新入队。
play-leaves = { $block } 在第 { $second } 秒出队，{ $blocks } 入队。
play-leaves-alone = { $block } 在第 { $second } 秒出队，没有新的格子入队。
play-who-next = 下一个呢？
play-queue-empty = 队列空了，所以没人能到天使身边。

## 你来当搜索程序

decide-law = 判断方法
decide-present = 新的这条路
decide-earlier = 之前失败的那条路
decide-go-on = 继续搜
decide-cut = 剪掉
decide-second-try = 第一次就答对才算解出。
decide-law-bound = 已用时间加上曼哈顿距离，不小于当前最优解就剪。
decide-law-limit = 已用时间加上曼哈顿距离，超过这一轮的时限就剪。
decide-law-soonest = 路线外格子上的数是最早到达该格的时间。这次没有更早，就剪掉。守卫要多花一秒。
decide-law-order = 优先选「出路」最少的格子。出路指与它相邻、还能走的格子：门算，墙、走过的和脚下这格不算。
decide-law-mirror = 看走这一步之前的迷宫。把它翻转（可以沿对角线），让这两个方向互换。如果门的位置和能走的格子都不变，就剪。
decide-bound = 朋友在第 { $second } 秒到了 { $block }。搜索该怎么做？
decide-limit = 这一轮的时限是 { $limit } 秒，朋友在第 { $second } 秒到了 { $block }。搜索该怎么做？
decide-estimate-not = 数一数到天使差几行几列（不管墙和守卫），再加上已用时间。
decide-bound-why = 已用时间加距离为 { $second } + { $moves } = { $sum }，{ $cuts ->
    [true] 不小于当前最优解 { $best }，剪掉。
   *[false] 小于当前最优解 { $best }，继续搜。
}
decide-limit-why = 已用时间加距离为 { $second } + { $moves } = { $sum }，{ $cuts ->
    [true] 超过时限 { $limit }，剪掉。
   *[false] 没有超过时限 { $limit }，继续搜。
}
decide-soonest = 现在是第 { $second } 秒，朋友下一步要走到{ $is_guarded ->
    [true] 守卫所在的 { $block }
   *[false] { " " }{ $block }
}，表里记的是 { $entry }。到了那里，搜索该怎么做？
decide-soonest-not = 算出他第几秒到那里（别忘了守卫），再和表里的数比一比。
decide-soonest-why = 他第 { $arrival } 秒到，表里记的是 { $entry }。{ $cuts ->
    [true] 没有更早，剪掉。
   *[false] 这次更早，更新记录，继续搜。
}
decide-state = 两条路都在第 { $second } 秒到了 { $block }。如果还能走到的格子也相同，就剪。该怎么做？
decide-state-not = 分别找出两只小狗还能走到的格子，比一比。路不能穿过门。
decide-state-same = 两边能走到的是同样的 { n-blocks }，状态相同，再搜也是失败，剪掉。
decide-state-differs = 只有一边能走到 { $block }，状态不同，记忆化不能剪这条路。
decide-order = 搜索会先尝试哪个方向？
n-ways = { $ways } 条出路
decide-order-not = { $block } 有 { n-ways }，还有出路更少的方向。
decide-order-why = { $block } 有 { n-ways }，是最少的。
decide-mirror = 从 { $block } 向{ $earlier }走已经失败，现在改向{ $way }走。对称性能剪掉这一步吗？
decide-mirror-not = 把迷宫翻过去，逐个核对墙和走过的格子。
decide-mirror-same = 翻转后能走的格子不变，从这里出发的每条路都是失败路线的镜像，剪掉。
decide-mirror-differs = 走这一步之前，{ $block } 能走，它的镜像 { $image } 却不能。两侧不对称，继续搜。

## 答错时

lead-not-so = 不对。
try-again = 再试一次。
answer-first = 按选项前的数字作答，或按 Enter 看答案。
something-cuts = 这里有剪枝生效。再试一次。
not-this-cut = 它在这里不生效：{ $measure }。
not-the-first-cut = 排在它前面的剪枝先生效了。
not-next-by-arrival = 有别的格子比 { $block } 更早入队。
not-next-by-priority = 有别的格子排在 { $block } 前面。
not-that-second-start = 是 { $block } 没错，但它是起点，还没有花时间。
not-that-second-guard = 是 { $block } 没错，但守卫要多算一秒，且只算一次。
not-that-second = 是 { $block } 没错，时间应比让它入队的格子晚一秒。
challenge-met = 挑战成功：只访问 { n-nodes }，在这个迷宫里没有剪错。按 Enter 继续。

## 首页与进度

home-motto = 一步一步学剪枝
home-problems = 两道经典题：Tempter of the Bone（HDU 1010）和 Rescue（HDU 1242）。
home-done = 已完成 { $done }/{ $lessons }
home-practice = 自由练习
home-practice-brief = 做不完的新迷宫
home-practice-story =
    带小狗走，或者说出为什么无解。题目不限量，越往后越难。

    专项练习：
    mazestep play --topic parity
    mazestep play --topic queue
    mazestep play --topic bound
home-mazes = 你的迷宫
home-mazes-brief = 打开、粘贴或绘制
home-mazes-story =
    按 Enter 画一个迷宫，或者直接把迷宫粘贴到这个窗口。

    打开文件或文件夹：
    mazestep maze.txt
home-program = 你的程序
home-program-brief = 找出错在哪
home-program-story =
    找出让它出错的最小迷宫，单步查看它的搜索。每次保存都会重新测试：
    mazestep watch mine.cpp

    也可以把代码粘贴到这个窗口。

    按 Enter 看怎么写。
lesson-done = 本课完成
lesson-lacks-program = 程序通过测试后完成
lesson-skipped = 未完成：跳过了 { $questions } 题
course-ends = 这是最后一课。
class-goes-on = 按 P 结束放映。
progress-not-kept = 进度无法保存。{ $fault }
progress-damaged = 文件已损坏，或来自更新版本的 mazestep；把它移走即可重新开始
play-needs-terminal = play 需要能绘制界面的终端
play-flag-needs-file = --case、--time 以及与主题不符的 --as 需要指定 FILE
play-too-many = 迷宫超过 { GROUPED($most) } 个；请用 --case 选一个
