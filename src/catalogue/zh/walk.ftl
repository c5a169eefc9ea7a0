method-rules = 剪枝：{ $rules }
rules-none = 无
rules-all = 全部
rules-comma = +
not-a-rule = { $name } 不是剪枝的名字：请写 `none`、`all`，或从 { $names } 中选

lead-cut = 剪枝。
lead-found = 找到了。
lead-early = 早到。
lead-late = 迟到。
lead-back = 回溯。
lead-no-way = 无解。

walk-puzzle = 小狗能否恰好用 { n-seconds }走到门口，且不重复经过任何格子？
walk-start = 小狗从 { $block } 出发，还剩 { n-seconds }。
walk-enter = 第 { $second } 秒，小狗访问 { $block }，格子塌陷。还剩 { n-seconds }。
walk-enter-door = 第 { $second } 秒，小狗走到门所在的 { $block }，还剩 { n-seconds }。
walk-found = 小狗恰好第 { $second } 秒到门。答案是 YES，共搜索 { n-nodes }。
walk-early = 小狗到了门，但门还要 { n-seconds }才开，而小狗不能原地等待。
walk-late = 第 { $second } 秒时间用完，离门还有 { n-moves }。
walk-back = { $block } 恢复为未访问。小狗回到 { $dog }，还剩 { n-seconds }。
walk-give-up = 所有走法都不行。答案是 NO，共搜索 { n-nodes }。
cut-saves = 这样少搜 { n-nodes }。
cut-saves-more-than = 这样少搜 { n-nodes }以上。
cut-saves-nothing = 不过本来就无路可走。

parity-name = 奇偶
parity-test = secs - dist 为奇数
parity-cuts = 奇偶：离门 { n-moves }，还剩 { n-seconds }。{ $seconds } - { $moves } 是奇数，而绕路总是多走偶数步。
parity-measure = { $seconds } - { $moves } 是偶数
parity-overlay = 奇偶图示：每个格子标出小狗能在偶数秒还是奇数秒到达。
    .short = 奇偶

count-name = 格数
count-test = standing < secs
count-cuts = 格数：还要走 { n-seconds }，没走过的却只有 { n-blocks }。
count-measure = 还有 { $blocks } 格没走
count-overlay = 格数图示：每一秒都要用掉一个没走过的格子（+）。
    .short = 格数

distance-name = 距离
distance-test = dist > secs
distance-cuts = 距离：到门的曼哈顿距离是 { n-moves }，却只剩 { n-seconds }。
distance-measure = 曼哈顿距离 { $moves }
distance-overlay = 距离图示：细线不考虑墙，线上是到达每一格最早的秒数。
    .short = 距离

route-name = 最短路
route-test = route > secs
route-cuts = 最短路：到门最少要走 { n-moves }，却只剩 { n-seconds }。
route-cuts-sealed = 最短路：没走过的格子已经通不到门。
route-measure = 最短路 { $moves }
route-measure-sealed = 不连通
route-overlay = 最短路图示：细线是只走剩余格子到门的最短路。
    .short = 路

room-name = 连通块
room-test = room < secs
room-cuts = 连通块：还要走 { n-seconds }，能到达的却只有 { n-blocks }。
room-measure = 可达 { $blocks } 格
room-overlay = 连通块图示：+ 是小狗还能到达的格子。

switched = { $rule }剪枝{ $on ->
    [true] 已开
   *[false] 已关
}
switched-uncounted = { $switched }：两次搜索都还没有统计完
switched-effect = { $switched }：{ $before } -> { $after } { $nodes ->
   *[other] 个结点
}
switched-with-remarks = { $effect }。{ $remarks }
switched-in-vain = 它在这里不起作用：{ $why }。

idle-no-time = T = 0，还没判断剪枝，时间就用完了
    .brief = (来不及判断)
idle-forestalled = { $other }剪枝在起点就结束了搜索
    .brief = ({ $other }先生效)
idle-never-odd = 起点处 { $seconds } - { $moves } 是偶数，怎么走都不会变
    .brief = (始终是偶数)
idle-always-enough = 一开始有 { n-blocks }、{ n-seconds }，每走一步各少一个
    .brief = (始终够用)
idle-adds-nothing = 它能剪的，前面的剪枝都已经剪掉了
    .brief = (没有额外效果)
idle-never-too-far = 判断过的结点离门都不算远
    .brief = (始终不远)
idle-never-holds = 在判断过的结点上它都不成立
    .brief = (从不成立)
idle-always-room = 能到达的格子始终够用
    .brief = (始终够大)

code-dfs =
    进入格子，vis = true（塌陷）  @at enter
    if 是门: 准时则成功，否则早到  @at door
    elif secs == 0: 迟到  @at late
    elif 镜像已失败: 剪枝  @with mirror  @at mirror
    elif { parity-test }: 剪枝  @rule parity
    elif { count-test }: 剪枝  @rule count
    elif { distance-test }: 剪枝  @rule distance
    elif { route-test }: 剪枝  @rule route
    elif { room-test }: 剪枝  @rule room
    elif { "{}" }: 剪枝  @typed
    elif 状态已记录: 剪枝  @with memo  @at memo
    else: dfs(每个相邻格, secs - 1)
    回溯，vis = false（恢复）  @at back give-up
code-typed = { $rule }剪枝：{ $formula }
goal-tempter = 恰好在第 { $time } 秒到门
    .short = 第 { $time } 秒到门
    .shortest = T={ $time }
clock-goal = 要恰好在第 { $time } 秒到达门。
clock-left = 还剩 { n-seconds }
menu-nodes = 结点数
menu-each-rule = 单用时
menu-as-set = 当前组合
menu-no-rule = 不剪枝
menu-all-rules = 五种全开
parity-reason = 绕路总是多走偶数步，多出的奇数秒怎么也用不掉。
count-reason = 每一秒都要用掉一格，所以没走过的格子必须够数。
distance-reason = 每走一步，离门最多近一格。
route-reason = 任何走法都不会比绕开墙和走过的格子的最短路更短。
room-reason = 每一秒都要用掉一格，而只有到得了的格子才算数。
typed-reason = 自定义剪枝可能是错的。按 u 检验。
counter-entered = 结点
counter-cuts = 剪枝
counter-early = 早到
counter-late = 迟到
no-such-cut = { on-this-side }{ earlier-or-later }没有剪枝了。

panel-tree = 搜索树
tree-so-far = 目前的搜索树
tree-yours = 你走过的路
tree-branch = 从 { $block }、第 { $second } 秒起
tree-uncounted = 太大，没有数完
    .short = 未数完
tree-empty = 还没有访问任何结点
tree-searched = 已搜
tree-skipped = 跳过
tree-to-come = 待搜
tree-second = 第 { $second } 秒
tree-earlier = 上面还有 { $moves } 步，未画出
    .short = 上面还有 { $moves } 步
    .shortest = 另 { $moves } 步
tree-dog = 狗
tree-now = 当前
tree-left = 左
tree-right = 右
tree-up = 上
tree-down = 下
tree-works = 可行
tree-early = 早到
tree-late = 迟到
tree-cut = 剪枝：{ $reason }
tree-parity = 奇偶不符
tree-count = 格数不够
tree-distance = 离门太远
tree-route = 赶不到门
tree-room = 空间不够
tree-typed = { $key } 号剪枝
tree-wrong-cut = 误剪
no-such-node = 搜索不会访问这样的结点。
no-smaller-branch = 请先移到一个有子树的结点：点击它，或用 Shift 加方向键。
no-winning-walk = 这次搜索没有找到可行的路。
winning-walk = 只看可行的路：第 { $moves }/{ $last } 步。按 Esc 恢复显示每一步。

question-cut = 小狗在 { $block }，还剩 { n-seconds }。继续搜，还是剪枝？若有多种剪枝成立，选最前面的。
choice-go-on = 继续搜
choice-cut = { $rule }剪枝
no-rule-holds = 还剩 { n-seconds }，没有剪枝成立：{ $measures }。

caption-risen = 已恢复
    .short = 恢复
caption-left = 已返回
    .short = 返回
    .short = S
caption-found = 找到
caption-marked = 未恢复
caption-second = { $second }秒
menu-holds = 成立
menu-fails = 不成立
caption-cut = 剪枝
caption-dead-end = 死角
figure-dog = 小狗
    .short = YES
caption-no-way = 无解
    .short = NO
caption-early = 早到
    .short = 早
caption-late = 迟到
caption-even = 偶
caption-odd = 奇
