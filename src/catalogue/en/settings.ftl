### The settings of a search: bounds, memos, orders, the mirror and deepening.

## Names

dfs-name = dfs
deepening-name = deepening
friends-name = friends
best-name = best so far
estimate-name = estimate
fewest-exits-name = fewest exits
nearest-name = nearest
farthest-name = farthest
second-name = second
soonest-name = soonest
mirror-name = mirror
memo-name = memo
bound-name = bound
limit-name = limit
mirror-choice = { $on ->
    [true] on
   *[false] off
}
method-setting = { $setting }: { $choice }
not-an-order = `{ $name }` is not an order: give the letters l, r, u and d, each once, or one of { $names }
too-large-for-a-walk = the prison is { $rows }x{ $cols }, and { $name } takes at most { $most } blocks a side

## The menu

menu-rules = Rules
menu-from = From
menu-bound = Bound
menu-order = Order
menu-memo = Memo
menu-mirror = Mirror
menu-time = time
menu-steps-or-nodes = steps or nodes
menu-microseconds = { $figure } µs
menu-milliseconds = { $figure } ms
menu-seconds = { $figure } s
dfs-reason = It tries every route, depth first, and keeps the best.
deepening-reason = Each round goes one second further, so the first find is the best.
from-friends-reason = All the friends start at once, and the first to reach Angel wins.
from-angel-reason = A route costs the same both ways, so one wave can look for any friend.
bound-none-reason = No route is held against the best so far.
bound-best-reason = Time only grows, so a route that is this late cannot do better.
bound-estimate-reason = Angel is at least dist moves away, so no route gets there sooner.
order-letters-reason = Always in this order: { $ways }.
order-fewest-exits-reason = The block with the fewest ways on comes first, before it is cut off.
order-nearest-reason = The block nearest the goal comes first. That finds a short way early.
order-farthest-reason = The block farthest from the goal comes first. That suits a long walk.
order-in-vain = A NO takes the whole tree, so with no memo every order costs the same.
memo-none-reason = A state that comes up again is searched again.
memo-room-reason = The same block, second and room have the same future, which has failed.
memo-second-reason = Wrong on purpose: it forgets which blocks have sunk.
memo-soonest-reason = Whoever was here as soon has tried every way on already.
mirror-off-reason = A move and its mirror image are both searched.
mirror-on-reason = In a symmetric maze, a move fails if its mirror image has failed.

## Tempter's cuts

mirror-cuts = Mirror: both sides of the axis are alike, and the twin move to { $twin } has failed.
memo-cuts = Memo: at step { $step } he was here at the same second, with the same { n-blocks } in reach, and failed.
loose-memo-cuts = Memo: at step { $step } he was here at the same second, and failed.{ $is_wrong ->
    [true] { " " }Yet this time a walk from here reaches the door on time.
   *[false] { "" }
}
memo-is-full = The memo is full, at { $megabytes } MB, and keeps no new state.
order-ranks = He will try { $ways }.
mirror-measure = no twin has been tried
memo-measure = the state is new
switched-typed-culprit = Rule { $key }
switched-memo-culprit = The memo

## Rescue's walk. $seconds are those that have gone.

lead-round = Round { $round }.
lead-better = Better.
lead-no-better = No better.
lead-done = Done.
routes-no-friend = Angel (a) has no friend (r) here, so there is no route to try.
routes-first-round = The limit is 0 seconds. Faded blocks lie beyond it, and the search cuts whatever goes there.
routes-next-round = No route takes { n-seconds } or less. The search starts all over, with a limit of { $limit }. Faded blocks lie beyond it.
routes-start = The friend on { $block } sets out, at second 0.
routes-enter = The friend visits { $block } at second { $second }.
routes-guard = The friend beats the guard on { $block }, which takes until second { $second }.
routes-found = Angel is reached at second { $second }. A faster route may remain, so the search goes on.
routes-better = Angel is reached at second { $second }, which beats { $before }.
routes-no-better = Angel is reached at second { $second }, and the best so far is { $best }.
routes-found-in-round = Angel is reached at second { $second }, after { n-nodes }. No earlier round got here, so that is the answer.
routes-back = { $block } is unvisited again. The friend is back on { $to }, at second { $second }.
routes-back-from-start = Every route from { $block } has been tried or cut.
routes-done = Every route has been tried or cut. The answer is { $best }, after { n-nodes }.
routes-give-up = No route reaches Angel, after { n-nodes }.
routes-last-round = The limit cut nothing in this round, so a higher one would find no more. That took { n-nodes }.
routes-gone = He has used { n-seconds }
routes-gone-and-to-go = He has used { n-seconds }, and Angel is at least { n-moves } away: { $seconds } + { $moves } = { $sum }
bound-cuts = { $gone }, which cannot beat { $best }.
limit-cuts = { $gone }, which is over the limit of { $limit }.
soonest-cuts = Memo: he is on { $block } at second { $second }, and at step { $step } he was here at second { $soonest } already.
question-cut-route = The friend is on { $block } at second { $second }. Go on, or cut? If several cuts hold, name the first.
nothing-cuts = Nothing cuts: { $measures }.
bound-measure = { $sum } is less than { $best }
bound-measure-no-best = there is no best yet
limit-measure = { $sum } is within the limit of { $limit }
soonest-measure = he has never been here so soon
code-routes =
    enter block at second t  @at enter
    if t > limit: cut  @with deepening  @without bound  @at limit
    if t + dist > limit: cut  @with deepening  @with bound  @at limit
    if Angel: found; stop  @with deepening  @at door
    if Angel: best = min(best, t)  @with dfs  @at door
    elif t >= best: cut  @with dfs  @with bound-best  @at bound
    elif t + dist >= best: cut  @with dfs  @with bound-estimate  @at bound
    elif t >= soonest[block]: cut  @with memo  @at memo
    else: dfs(each neighbour, t+1 or +2)
    go back; unmark block  @at back give-up
counter-best = best
counter-repeated = repeated

## Beside the maze, on it, and in the tree

aside-earlier = Earlier, at step { $step }
aside-best = Best so far
aside-no-best = Angel has not been reached yet
aside-before = was { $earlier }
aside-rounds = Nodes in each round
aside-repeated = { $percent }% of the work is repeated
    .short = { $percent }% repeated
caption-twin = twin
caption-rank = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] 4th
}
tree-round = Round { $round }: limit { $limit }
tree-mirror = mirror image
tree-memo = seen before
tree-bound = no better
tree-limit = over the limit
