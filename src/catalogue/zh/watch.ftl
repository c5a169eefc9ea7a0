method-yours = 你的程序
printed = 输出：{ $printed }
printed-nothing = （无）
queue-length-by-second = 共 { GROUPED($entries) } 个，按时间排列
    .short = { GROUPED($entries) }
caption-bounce = 碰壁
caption-wrong-step = 出错
    .short = !!

traced-goes-wrong = 你的程序在第 { GROUPED($step) } 步出错。按 w 跳过去。
traced-block = { $ours } (你的 [{ $row }][{ $col }])
traced-enter = 第 { $second } 秒，递归进入 { $block }。
traced-enter-outside = 第 { $second } 秒，递归进入 { $block }，这已经越界。
traced-bounce-outside = 尝试 { $block }，因为越界而立即返回。
traced-bounce-wall = 尝试 { $block }，因为是墙而立即返回。
traced-bounce-sunk = 尝试 { $block }，因为已经走过而立即返回。
traced-bounce-visited = 尝试 { $block }，因为已在当前路径上而立即返回。
traced-back = 从 { $block } 返回。
traced-found = 恰好在第 { $second } 秒到门。
traced-take = 第 { $second } 秒的 { $block } 出队。
traced-take-and-queue = 第 { $second } 秒的 { $block } 出队；入队：{ $entries }。
traced-is-cut-here = 记录到这里被截断。
traced-ends-here = 这是最后一步。
traced-has-no-marks = 你的程序里的剪枝和战斗没有标出。按 w 跳到第一个出错的地方。
traced-no-wrong-step = 这里没有找到出错的那一步。
traced-from-the-other-end = { $comparison }你的程序是从天使开始搜的。
traced-cannot-change = 这是你的程序的运行记录。按 c 可以与内置的搜索对比。
traced-enters-beside = 你的程序访问 { $yours } 个结点；内置搜索（剪枝：{ $rules }）访问 { $ours } 个。
traced-calls-beside = 你的程序递归调用 { $yours } 次；{ $strategy }出队 { GROUPED($ours) } 次。
traced-takes-beside = 你的程序出队 { $yours } 次；{ $strategy }出队 { GROUPED($ours) } 次。

at-least = { $is_cut ->
    [true] 至少
   *[false] { "" }
}
wrong-outside = 出错了：{ $block } 已经越界，程序却继续往下搜。
wrong-wall = 出错了：{ $block } 是墙，程序却继续往下搜。
wrong-sunk = 出错了：{ $block } 已经走过，程序却继续往下搜。
wrong-jump = 出错了：程序从 { $from } 走到了不相邻的 { $block }。
wrong-gives-up = 出错了：还剩 { n-seconds }，程序却放弃了 { $block }{ $line ->
    [0] { "" }
   *[other] ，在第 { $line } 行返回
}，但沿图中的路本可以准时到门。
wrong-no-on-time = 出错了：恰好在第 { $second } 秒到门，程序却输出 NO。
wrong-yes-off-time = 出错了：第 { $second } 秒到门，而不是第 { $time } 秒，程序却输出 YES。
wrong-yes-barred = 出错了：程序停在 { $block }，把它当成了门，可那里{ $is_inside ->
    [true] 已经走过
   *[false] 在迷宫之外
}。
wrong-yes-at-once = 出错了：程序在起点就返回，没有搜索便输出 YES。
wrong-yes-unseen = 程序输出 YES，但没有哪次调用到过门。
wrong-yes-somehow = 它输出了 YES，可没有哪次调用在第 { $time } 秒到门。它在别的好几个时刻到过门，从记录里看不出算的是哪一次。
wrong-yes-after-others = 它输出了 YES，可没有哪次调用在第 { $time } 秒到门。这组数据单独跑是对的，所以不归咎于其中某一步。
wrong-waste = 太慢了：{ $rule }剪枝本可以在 { $block } 剪掉这棵子树，程序却在里面{ at-least }访问了 { n-nodes }。
wrong-past-time = 太慢了：第 { $second } 秒在 { $block }，时间已经用完，程序却在这棵子树里又{ at-least }访问了 { n-nodes }。
wrong-goes-on = 太慢了：这里已经找到了一条路，程序却又{ at-least }搜了 { n-nodes }。找到之后应当立即返回。
wrong-again = { $is_memory ->
    [true] 内存超限
   *[false] 太慢了
}：{ $block } 在这里第二次{ $is_walk ->
    [true] 被递归调用
   *[false] 出队
}，总共{ at-least } { GROUPED($times) } 次。
wrong-friend-left-out = 出错了：漏掉了 { $block } 的朋友，他只要 { n-seconds }就能到天使身边。
wrong-never-reached = 出错了：从 { $from } 本应在第 { $best } 秒到达 { $block }，程序却一直没到。
wrong-never-seen = 出错了：从 { $from } 本应在第 { $best } 秒到达 { $block }，但这一格从未出队：要么没入队，要么程序提前结束了。
wrong-order = 出错了：从 { $from } 本应在第 { $best } 秒到达 { $block }，程序却用了 { $second } 秒。普通队列让 t={ $later } 的结点比 t={ $earlier } 的先出队了。
wrong-left-over = 出错了：第 { $second } 秒的 { $block } 出队，但它在本组数据中从未入队。队列没有清空。
wrong-goal-outside = 出错了：程序在这里结束并输出 { $printed }，像是到了 { $block }。那里在本组迷宫之外，是前面某组数据里{ $is_friend ->
    [true] 朋友
   *[false] 天使
}的位置。
wrong-too-late = 出错了：从 { $from } 本应在第 { $best } 秒到达 { $block }，程序却在第 { $second } 秒才到。
wrong-never-taken = 出错了：程序在这里结束，而最优路径上第 { $second } 秒的 { $block } 还在队列里。用时更长的结点反而先出队了。
wrong-takes-slower = 出错了：第 { $second } 秒的 { $block } 出队，而队列里还有只需 { $best } 秒的走法。
wrong-passes-friend = 出错了：第 { $second } 秒已经到了最近的朋友 { $block }，程序输出的却是到另一个朋友的时间。
wrong-unpaid-guard = 出错了：路径经过 { $block } 的守卫，却没有多算 1 秒。
wrong-from-nowhere = 出错了：路径从 { $block } 开始，但它在本组数据中从未入队。

found-right = { $searches ->
    [true] 你的程序在这里答案正确，也没有超时。
   *[false] 你的程序在这里答案正确，而且没有搜索。
}
found-no-search = { $answers ->
    [true] 你的程序没有搜索就给出了答案，请检查搜索之前的特判。
   *[false] 你的程序既没有搜索也没有输出，请检查搜索之前的代码。
}
found-breadth-first = 你的程序用队列做了 BFS。这道题要考虑所有走法，而不只是最短路：请改用 DFS。
too-costly = { $is_memory ->
    [true] 内存超限
   *[false] 太慢
}
found-slow-elsewhere = 你的程序{ too-costly }，但只看到 { n-steps }搜索。请找找有没有死循环，例如忘了 pop。
found-before-search = 错误发生在搜索之前，所以不归咎于某一步：{ $mistake }。
found-no-cure = 你的程序{ too-costly }，但没有找到哪一种改法能省掉这里的大部分搜索。
found-bad-ending = 它在这里输出了正确答案，但随后异常退出：{ $status }。
found-crash = 它在第 { GROUPED($step) } 步之后异常退出：{ $status }。之前没有找到出错的步骤；按 End 跳到那里。
found-crash-first = 搜索还没开始，程序就以{ $status }结束。请检查读入，以及数组是否放得下 { $rows } 行 { $cols } 列。
found-crash-later = 记录被截断之后，程序以{ $status }结束。
found-nothing-yet = 记录被截断之前，没有发现出错的地方。
found-more-output = 它在这里输出了正确答案，但还多输出了别的内容。请检查读入和输出。
found-output = 它在这里的输出是错的，但没有找到该为此负责的那一步。

remark-other-answer = 注意：加了跟踪的副本与原程序输出不同。程序可能用了未初始化的变量，或者数组越界。
remark-crash = 程序以{ $status }结束。
remark-cut = 记录在 { n-steps }之后被截断。
remark-earlier-cases = 只有先跑过前面 { n-cases }，这一组才会出错。
remark-as-wave = 起点画作 r，门画作 a。
remark-from-the-door = 程序从门开始搜，所以 S 和 D 对调着画。

watch-no-search = 在 { $name } 中没有找到搜索。请在每次进入格子或出队时，向标准错误输出下面这一行，行、列和秒数换成你自己的变量名：
watch-stray-steps = 看到了一些递归调用或出队，但它们并不是从起点开始一格一格地走。如果那就是你的搜索，请检查搜索是从哪里开始的。
watch-hangs-first = 在 { $name } 里没有看到搜索：它在样例上既不输出也不结束。请找找有没有死循环。
watch-crashes-first = 在 { $name } 里没有看到搜索：它在样例上还没输出就异常退出了（{ $status }）。
watch-stopped-by = { $name } 还没开始搜索就出错了。可能的错误：{ $mistake }。{ $advice }
watch-line-in-c = fprintf(stderr, "mazestep %d %d %d\n", row, col, second);
watch-line-in-python = print("mazestep", row, col, second, file=sys.stderr)
watch-line-in-java = System.err.printf("mazestep %d %d %d%n", row, col, second);
watch-does-not-trace = { $name } 能编译，但加了跟踪的副本不能：{ $message }
watch-needs-program = 请指定源文件，或在 -- 后面给出命令
watch-one-file = 迷宫文件最多只能给一个
watch-needs-terminal = 查看器需要终端；--json 可以输出每一步
watch-on-dumb-terminal = 这个终端不能显示界面（TERM=dumb）；--json 可以输出每一步
watch-tracing = 正在跟踪
program-on-offer = 这是一份 { $language } 代码。按 C 编译、运行并测试它。
watch-passed = 通过（AC）
watch-not-fixed = 上次的数据还是没过。
watch-mistake-now = 现在的问题可能是：{ $name }。
watch-fixed = 上次出错的数据已经通过。
watch-checking = 正在测试：{ $doing }…
watch-at-each-save = 每次保存都会重新运行
watch-suggested = 单步查看你自己的搜索，每次保存都会重新测试：
