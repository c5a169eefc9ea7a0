dfs-name = 深搜
deepening-name = 迭代加深
friends-name = 朋友
best-name = 当前最优
estimate-name = 估价
fewest-exits-name = 出路少优先
nearest-name = 近的优先
farthest-name = 远的优先
second-name = 只记时间
soonest-name = 最早到达
mirror-name = 对称
memo-name = 记忆化
bound-name = 最优性
limit-name = 超限
mirror-choice = { $on ->
    [true] 开
   *[false] 关
}
method-setting = { $setting }：{ $choice }
not-an-order = `{ $name }` 不是搜索顺序：请把 l、r、u、d 四个字母各写一次，或从 { $names } 中选
too-large-for-a-walk = 监狱是 { $rows }x{ $cols }，而 { $name } 每边最多 { $most } 格

menu-rules = 剪枝
menu-from = 起点
menu-bound = 最优性
menu-order = 顺序
menu-memo = 记忆化
menu-mirror = 对称
menu-time = 用时
menu-steps-or-nodes = 出队或结点数
menu-microseconds = { $figure } µs
menu-milliseconds = { $figure } ms
menu-seconds = { $figure } s
dfs-reason = 深度优先地试遍每条路线，留下最快的。
deepening-reason = 每一轮多搜一秒，所以第一次找到的就是最优解。
from-friends-reason = 所有朋友同时出发，最先到天使的就是答案。
from-angel-reason = 路线正走反走用时相同，所以可以从天使出发找最近的朋友。
bound-none-reason = 不与当前最优解比较。
bound-best-reason = 时间只增不减，已经这么晚就不可能更优。
bound-estimate-reason = 到天使至少还要 dist 步，不可能更快。
order-letters-reason = 固定按这个顺序：{ $ways }。
order-fewest-exits-reason = 先走出路最少的格子，免得它被堵死。
order-nearest-reason = 先走离终点最近的格子，容易尽早找到短的路。
order-farthest-reason = 先走离终点最远的格子，适合要绕远的情形。
order-in-vain = 要说 NO 就得搜完整棵树，所以不加记忆化时，顺序不影响结点数。
memo-none-reason = 重复出现的状态会再搜一遍。
memo-room-reason = 位置、时间和连通块都相同，后续就相同，而它已经失败过。
memo-second-reason = 故意写错：它没有记住哪些格子已经走过。
memo-soonest-reason = 之前不晚于现在就到过这里，后面的路已经试过了。
mirror-off-reason = 互为镜像的两步都要搜。
mirror-on-reason = 局面对称时，一步失败，它的镜像也必然失败。

mirror-cuts = 对称：轴两侧完全一样，而走向 { $twin } 的镜像一步已经失败。
memo-cuts = 记忆化：搜索的第 { $step } 步也在这一秒到过这里，可达的 { n-blocks }也一样，结果失败了。
loose-memo-cuts = 记忆化：搜索的第 { $step } 步也在这一秒到过这里，结果失败了。{ $is_wrong ->
    [true] 可这一次从这里出发能准时到门。
   *[false] { "" }
}
memo-is-full = 记忆表已满（{ $megabytes } MB），不再记录新状态。
order-ranks = 尝试顺序：{ $ways }。
mirror-measure = 没有试过镜像的一步
memo-measure = 状态是新的
switched-typed-culprit = { $key } 号剪枝
switched-memo-culprit = 记忆化

lead-round = 第 { $round } 轮。
lead-better = 更优。
lead-no-better = 没有更优。
lead-done = 搜完了。
routes-no-friend = 这里没有朋友 (r)，天使 (a) 无法获救。
routes-first-round = 时限是 0 秒。褪色的格子在时限之外，走到那里就剪掉。
routes-next-round = { n-seconds }以内到不了。时限放宽到 { $limit } 秒，从头再搜。褪色的格子在时限之外。
routes-start = { $block } 的朋友在第 0 秒出发。
routes-enter = 第 { $second } 秒，朋友访问 { $block }。
routes-guard = 朋友打倒 { $block } 的守卫，此时是第 { $second } 秒。
routes-found = 第 { $second } 秒到达天使身边。也许还有更快的路线，所以继续搜。
routes-better = 第 { $second } 秒到达天使身边，比 { $before } 秒更快。
routes-no-better = 第 { $second } 秒到达天使身边，而当前最优是 { $best } 秒。
routes-found-in-round = 第 { $second } 秒到达天使身边，共搜索 { n-nodes }。之前各轮都没找到，所以这就是答案。
routes-back = { $block } 恢复为未访问。朋友回到 { $to }，第 { $second } 秒。
routes-back-from-start = 从 { $block } 出发的路线都已试过或剪掉。
routes-done = 所有路线都已试过或剪掉。答案是 { $best }，共搜索 { n-nodes }。
routes-give-up = 没有路线能到天使身边，共搜索 { n-nodes }。
routes-last-round = 这一轮没有结点被上限剪掉，再提高上限也搜不到新的路线。共搜索 { n-nodes }。
routes-gone = 已经用了 { n-seconds }
routes-gone-and-to-go = 已经用了 { n-seconds }，到天使至少还要 { n-moves }：{ $seconds } + { $moves } = { $sum }
bound-cuts = { $gone }，不可能比 { $best } 秒更优。
limit-cuts = { $gone }，超出了本轮的时限 { $limit } 秒。
soonest-cuts = 记忆化：现在第 { $second } 秒到 { $block }，而第 { $step } 步时第 { $soonest } 秒就到过了。
question-cut-route = 朋友在 { $block }，第 { $second } 秒。继续搜，还是剪枝？若有多种剪枝成立，选最前面的。
nothing-cuts = 没有剪枝成立：{ $measures }。
bound-measure = { $sum } 小于 { $best }
bound-measure-no-best = 还没有最优解
limit-measure = { $sum } 没有超出时限 { $limit }
soonest-measure = 从没这么早到过这里
code-routes =
    第 t 秒进入格子，vis = true  @at enter
    if t > limit: 剪枝  @with deepening  @without bound  @at limit
    if t + dist > limit: 剪枝  @with deepening  @with bound  @at limit
    if 是天使: 找到，结束  @with deepening  @at door
    if 是天使: best = min(best, t)  @with dfs  @at door
    elif t >= best: 剪枝  @with dfs  @with bound-best  @at bound
    elif t + dist >= best: 剪枝  @with dfs  @with bound-estimate  @at bound
    elif t >= soonest[格子]: 剪枝  @with memo  @at memo
    else: dfs(每个相邻格, t+1 或 t+2)
    回溯，vis = false  @at back give-up
counter-best = 最优
counter-repeated = 重复

aside-earlier = 之前的第 { $step } 步
aside-best = 当前最优
aside-no-best = 还没有到过天使身边
aside-before = 此前 { $earlier }
aside-rounds = 每一轮的结点数
aside-repeated = { $percent }% 的工作是重复的
    .short = 重复 { $percent }%
caption-twin = 镜像
caption-rank = { $place ->
    [1] 首选
    [2] 次选
    [3] 三选
   *[other] 末选
}
tree-round = 第 { $round } 轮：时限 { $limit }
tree-mirror = 镜像
tree-memo = 搜过了
tree-bound = 不会更优
tree-limit = 超出时限
