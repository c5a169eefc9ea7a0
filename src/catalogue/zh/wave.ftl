delay-name = 二次入队
dijkstra-name = 优先队列
astar-name = A*
naive-name = 普通队列
method-wrong = { $strategy }(错)
method-strategy = 做法：{ $strategy }
method-wrong-on-purpose = { $strategy }（错误示范）
route-sum = { n-moves } + { n-guards } = { $seconds }

lead-fight = 战斗。
lead-disorder = 乱序。
lead-wrong = 错了。
wave-puzzle = 打倒一个守卫 (x) 要多花 1 秒。{ $friends ->
    [1] 朋友 (r)
   *[other] 朋友们 (r)
} 最快几秒能到天使 (a) 身边？
wave-puzzle-no-friend = 这里没有朋友 (r)，队列一开始就是空的，天使 (a) 无法获救。
wave-puzzle-from-angel = 打倒一个守卫 (x) 要多花 1 秒。从天使 (a) 到最近的朋友 (r) 要几秒？
wave-fight = { $block } 的守卫拖住了 1 秒。这一格回到队尾，时间记为第 { $again } 秒。
wave-queues = { wave-taken }；入队：{ $entries }。
wave-queues-nothing = { wave-taken }，没有新格子入队。
wave-shut-out = { wave-taken }，本可在第 { $arrival } 秒到 { $neighbour }，但那里已被标记为 { $marked } 秒。
wave-taken = { $when }：{ $guard ->
    [true] 守卫已被击败，{ $block } 出队
   *[false] { $block } 出队
}
when = 第 { $second } 秒
when-earlier = 时间倒退到第 { $second } 秒
when-estimated = 第 { $second } 秒，估价 { $second } + { $to_go } = { $sum }
entry = { $block } t={ $second }
entry-guard = { entry }（守卫）
entry-sooner = { entry }（比之前更早）
entry-too-late = { entry }（其实 { $best } 秒就能到）
wave-disorder = { $ahead } 排在了 { $behind } 前面。
wave-runs-out = 队列已空：谁也到不了天使身边。
wave-goal = { $whom ->
    [angel] 朋友
   *[friends] 天使
}
wave-found = 第 { $second } 秒到达{ wave-goal }身边：{ $sum }。
wave-found-wrong = 普通队列的路线是 { $sum }，而最优解是 { $best }。
wave-found-by-luck = 到达{ wave-goal }身边：{ $sum }。普通队列只是碰巧对了，见「普通队列为什么错」一课。
overlay-estimates = 估价图示：+3 表示不考虑墙和守卫，到终点至少还要 3 秒。

code-delay =
    { $start }入队并标记，t = 0  @at start
    while 队首 (格子, t) 出队:
      if 是{ $goal }: return t  @at found
      if 有守卫: t+1 再入队  @at fight
      else for 未标记的相邻格:  @at skip
        标记 vis，以 t+1 入队  @at queue
    队列为空: 无法获救  @at give-up
code-dijkstra =
    { $start }入队并标记，t = 0  @at start
    while t 最小的出队:
      if 是{ $goal }: return t  @at found
      for 未标记的相邻格:  @at skip
        标记 vis，以 t+1 入队，  @at queue
        有守卫则以 t+2 入队  @at queue
    队列为空: 无法获救  @at give-up
code-astar =
    { $start }入队并标记，t = 0  @at start
    while t + 距离最小的出队:
      if 是{ $goal }: return t  @at found
      for 新的或能更早到的相邻格:  @at skip
        记下时间，以 t+1 入队，  @at queue
        有守卫则以 t+2 入队  @at queue
    队列为空: 无法获救  @at give-up
code-naive =
    { $start }入队并标记，t = 0  @at start
    while 队首 (格子, t) 出队:
      if 是{ $goal }: return t  @at found
      for 未标记的相邻格:  @at skip
        标记 vis，以 t+1 入队，  @at queue
        有守卫则以 t+2 入队  @at queue
    队列为空: 无法获救  @at give-up
code-a-friend = 朋友
code-every-friend = 朋友

goal-rescue = 尽快到达天使身边
    .short = 尽快到天使
menu-steps = 出队次数
menu-strategy = 做法
delay-reason = 守卫所在的格子再排一次队，队列就始终按时间有序。
dijkstra-reason = 不论每一格花多少时间，总是时间最早的先出队。
astar-reason = 按秒数加上到终点的距离出队，这个估计从不偏大。
naive-reason = 守卫直接加两秒进入普通队列，队列就乱序了。
counter-expanded = 扩展
counter-fights = 战斗
queue-taken = 出队
queue-second = 第 { $second } 秒
    .short = t={ $second }
queue-estimate = 估价 { $sum }
    .short = f={ $sum }
chip-fighting = { $block } 战斗
    .short = { $block }x
chip-delayed = { $block } 守卫
    .short = { $block }x
chip-out-of-order = { $block } 更早!
    .short = { $block }!
queue-hidden = 作答后显示
queue-empty = 空
no-such-fight = { on-this-side }{ earlier-or-later }没有战斗了。
no-such-disorder = { on-this-side }{ earlier-or-later }队列没有乱序。

question-next = 下一个出队的是哪一格、第几秒？（相邻格按右、下、左、上的顺序入队。）
next-by-arrival = 它最先入队。
next-by-second = 队列里没有比它更早的。
next-by-estimate = 它的时间加距离最小。

caption-queued = 入队
caption-route = 最快
caption-taken = 出队
caption-beaten = 击败
caption-fight = 战斗
    .short = !!
    .short = !!
caption-best = 最优 { $best }
    .short = ({ $best })
    .short = 路径
    .shortest = *
    .short = 守卫
    .shortest = *
    .short = 最优
    .shortest = *
    .short = 错解
    .shortest = ?
