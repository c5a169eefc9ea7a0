### The walk: Tempter's depth-first search.

method-rules = rules: { $rules }
rules-none = none
rules-all = all
rules-comma = ,
not-a-rule = { $name } is not a rule: give `none`, `all`, or a list of { $names }

## What has happened, which leads the narration.

lead-cut = Cut.
lead-found = Found.
lead-early = Too early.
lead-late = Too late.
lead-back = Backtrack.
lead-no-way = No way.

## Narration. $seconds are those left, and $second is the time.

walk-puzzle = Can the dog walk to the door in exactly { n-seconds }, using no block twice?
walk-start = The dog starts on { $block }, with { n-seconds } left.
walk-enter = The dog visits { $block } at second { $second }, and it sinks. { n-seconds } left.
walk-enter-door = The dog reaches the door, { $block }, at second { $second }. { n-seconds } left.
walk-found = He is on the door at second { $second }. The answer is YES, after { n-nodes }.
walk-early = The dog is on the door { n-seconds } before it opens, and he cannot wait.
walk-late = The time is up at second { $second }, and the door is still { n-moves } away.
walk-back = { $block } rises, unvisited again. The dog is back on { $dog }, with { n-seconds } left.
walk-give-up = Every walk has failed. The answer is NO, after { n-nodes }.
cut-saves = That skips { n-nodes }.
cut-saves-more-than = That skips over { n-nodes }.
cut-saves-nothing = That skips nothing: he has no way on.

## Each rule: its name, its test, its cut, its numbers and its overlay

parity-name = parity
parity-test = secs - dist is odd
parity-cuts = Parity: the door is { n-moves } away, with { n-seconds } left. { $seconds } - { $moves } is odd, but detours add moves in pairs.
parity-measure = { $seconds } - { $moves } is even
parity-overlay = Parity: each block says whether he can be on it at even seconds or at odd ones.
    .short = odd

count-name = count
count-test = standing < secs
count-cuts = Count: the dog must walk for { n-seconds }, with only { n-blocks } standing.
count-measure = { $blocks } standing
count-overlay = Count: each second uses up one standing block (+).
    .short = coun

distance-name = distance
distance-test = dist > secs
distance-cuts = Distance: even with no walls the door is { n-moves } away, and the dog has { n-seconds } left.
distance-measure = distance { $moves }
distance-overlay = Distance: the thin line ignores walls, and has the soonest second of each block.
    .short = dist

route-name = route
route-test = route > secs
route-cuts = Route: the shortest way to the door takes { n-moves }, and the dog has { n-seconds } left.
route-cuts-sealed = Route: no way over standing blocks leads to the door.
route-measure = route { $moves }
route-measure-sealed = no route
route-overlay = Route: the thin line is his shortest way to the door, over standing blocks.
    .short = rout

room-name = room
room-test = room < secs
room-cuts = Room: the dog must walk for { n-seconds }, with only { n-blocks } in reach.
room-measure = { $blocks } reachable
room-overlay = Room: + marks the blocks that he can still reach.

## Switching a rule

switched = { $rule } { $on ->
    [true] on
   *[false] off
}
switched-uncounted = { $switched }: neither run has been counted to its end
switched-effect = { $switched }: { $before } -> { $after } { $nodes ->
    [one] node
   *[other] nodes
}
switched-with-remarks = { $effect }. { $remarks }
switched-in-vain = It never cuts here: { $why }.

## Why a rule never cuts. The brief form stands in the panel of rules.

idle-no-time = with T = 0 the dog is late before any rule is tested
    .brief = (no time to test)
idle-forestalled = { $other } ends the search at the start
    .brief = ({ $other } cuts first)
idle-never-odd = { $seconds } - { $moves } is even at the start, and no move changes that
    .brief = (never odd)
idle-always-enough = he starts with { n-blocks } for { n-seconds }, and each move takes one of each
    .brief = (always enough)
idle-adds-nothing = it holds at no node that gets past the earlier rules
    .brief = (adds nothing)
idle-never-too-far = the door is near enough at every node that is tested
    .brief = (never too far)
idle-never-holds = it holds at no node that is tested
    .brief = (never holds)
idle-always-room = he can always reach enough standing blocks
    .brief = (always room)

## Panels

# The tags after two spaces are those of `src/words/code/template.rs`. The seconds left are `secs`,
# so that nobody takes them for a direction.
code-dfs =
    enter block; it sinks  @at enter
    if door: early, or found at secs 0  @at door
    elif secs == 0: late  @at late
    elif a twin has failed: cut  @with mirror  @at mirror
    elif { parity-test }: cut  @rule parity
    elif { count-test }: cut  @rule count
    elif { distance-test }: cut  @rule distance
    elif { route-test }: cut  @rule route
    elif { room-test }: cut  @rule room
    elif { "{}" }: cut  @typed
    elif state in memo: cut  @with memo  @at memo
    else: dfs(each neighbour, secs - 1)
    go back; block rises  @at back give-up
code-typed = { $rule }: cut if { $formula }
goal-tempter = be on the door at second { $time }
    .short = door at second { $time }
    .shortest = T={ $time }
clock-goal = Be on the door at exactly second { $time }.
clock-left = { n-seconds } to go
menu-nodes = nodes
menu-each-rule = each alone
menu-as-set = together
menu-no-rule = no rules
menu-all-rules = all five
parity-reason = A detour adds moves in pairs, so an odd second can never be used up.
count-reason = Each second uses up a block, so as many must still stand.
distance-reason = A move brings the door at most one block nearer.
route-reason = No walk is shorter than the shortest way over standing blocks.
room-reason = Each second uses up a block, and only those in reach count.
typed-reason = A typed rule may be wrong. u tests it.
counter-entered = nodes
counter-cuts = cuts
counter-early = early
counter-late = late
no-such-cut = There is no { earlier-or-later } cut{ on-this-side }.

## The tree

panel-tree = Search tree
tree-so-far = The tree so far
tree-yours = Where you have been
tree-branch = From { $block }, second { $second }
tree-uncounted = too large to count it all
    .short = partly counted
tree-empty = no node is visited yet
tree-searched = searched
tree-skipped = skipped
tree-to-come = to come
tree-second = second { $second }
tree-earlier = { n-moves } above, not drawn
    .short = { n-moves } above
    .shortest = { $moves } above
tree-dog = dog
tree-now = now
tree-left = left
tree-right = right
tree-up = up
tree-down = down
tree-works = works
tree-early = too early
tree-late = too late
tree-cut = cut: { $reason }
tree-parity = odd parity
tree-count = too few blocks
tree-distance = too far
tree-route = no way in time
tree-room = no room
tree-typed = rule { $key }
tree-wrong-cut = wrong cut
no-such-node = The search visits no such node.
no-smaller-branch = Go to a node with a branch under it first: click it, or use Shift and the arrows.
no-winning-walk = This run has not found a walk that works.
winning-walk = Only the walk that works: move { $moves } of { $last }. Esc shows every step again.

## The question

question-cut = The dog is on { $block } with { n-seconds } left. Go on, or cut? If several rules hold, name the first.
choice-go-on = go on
choice-cut = cut by { $rule }
no-rule-holds = With { n-seconds } left no rule holds: { $measures }.

## On a block

caption-risen = risen
    .short = up
# Whether a traced program lets the block rise is not known.
caption-left = returned
    .short = back
    .short = S
caption-found = found
caption-marked = marked
caption-second = { $second }s
menu-holds = true
menu-fails = false
caption-cut = cut
caption-dead-end = dead end
figure-dog = dog
    .short = YES
caption-no-way = no way
    .short = NO
caption-early = early
    .short = soon
caption-late = late
caption-even = even
caption-odd = odd
