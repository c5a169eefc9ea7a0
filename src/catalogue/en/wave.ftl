### The wave: Rescue's breadth-first searches.

delay-name = delay
dijkstra-name = dijkstra
astar-name = astar
naive-name = naive
method-wrong = { $strategy } (wrong)
method-strategy = strategy: { $strategy }
method-wrong-on-purpose = { $strategy } (wrong on purpose)
route-sum = { n-moves } + { n-guards } = { $seconds }

## Narration

lead-fight = Fight.
lead-disorder = Out of order.
lead-wrong = Wrong.
wave-puzzle = How soon can { $friends ->
    [one] the friend (r)
   *[other] any friend (r)
} reach Angel (a), if a guard (x) adds 1 second?
wave-puzzle-no-friend = Angel (a) has no friend (r) here, so the queue starts empty and Angel stays.
wave-puzzle-from-angel = How far is it from Angel (a) to the nearest friend (r), if a guard (x) adds 1 second?
wave-fight = The guard on { $block } holds the wave up for one second. His block goes to the back of the queue, for second { $again }.
wave-queues = { wave-taken } queues { $entries }.
wave-queues-nothing = { wave-taken } queues nothing new.
wave-shut-out = { wave-taken } could reach { $neighbour } at { $arrival }, but that is marked already, at { $marked }.
wave-taken = { $when }: { $guard ->
    [true] the guard is beaten, and { $block }
   *[false] { $block }
}
when = Second { $second }
when-earlier = Time runs back to second { $second }
when-estimated = Second { $second }, estimate { $second } + { $to_go } = { $sum }
entry = { $block } at { $second }
entry-guard = { entry } (a guard)
entry-sooner = { entry } (sooner than before)
entry-too-late = { entry } (too late: { $best } is possible)
wave-disorder = { $ahead } is ahead of { $behind }.
wave-runs-out = The queue is empty: nobody can reach Angel.
wave-goal = { $whom ->
    [angel] A friend
   *[friends] Angel
}
wave-found = { wave-goal } is reached at second { $second }: { $sum }.
wave-found-wrong = Naive's route is { $sum }, but the best route is { $best }.
# It names a built-in lesson by its title.
wave-found-by-luck = { wave-goal } is reached: { $sum }. Naive is right only by luck: see the lesson "The naive queue".
overlay-estimates = Estimates: +3 means at least 3 more seconds to the goal, ignoring walls and guards.

## Pseudocode. The tags after two spaces are those of `src/words/code/template.rs`.

code-delay =
    mark and queue { $start }, t = 0  @at start
    take the front (block, t):
      if { $goal }: return t  @at found
      if unfought guard: requeue at t+1  @at fight
      else for each unmarked neighbour:  @at skip
        mark it, and queue it at t+1  @at queue
    queue empty: Angel stays  @at give-up
code-dijkstra =
    mark and queue { $start }, t = 0  @at start
    take the least t (block, t):
      if { $goal }: return t  @at found
      for each unmarked neighbour:  @at skip
        mark it, and queue it at t+1,  @at queue
        or at t+2 if guarded  @at queue
    queue empty: Angel stays  @at give-up
code-astar =
    mark and queue { $start }, t = 0  @at start
    take the least t + dist to { $goal }:
      if { $goal }: return t  @at found
      for each new or sooner neighbour:  @at skip
        mark its time, and queue it at  @at queue
        t+1, or at t+2 if guarded  @at queue
    queue empty: Angel stays  @at give-up
code-naive =
    mark and queue { $start }, t = 0  @at start
    take the front (block, t):
      if { $goal }: return t  @at found
      for each unmarked neighbour:  @at skip
        mark it, and queue it at t+1,  @at queue
        or at t+2 if guarded  @at queue
    queue empty: Angel stays  @at give-up
code-a-friend = a friend
code-every-friend = every friend

## Panels

goal-rescue = reach Angel soonest
    .short = reach Angel
menu-steps = steps
menu-strategy = Strategy
delay-reason = A guard's block goes round the queue once more, so the queue stays in order of time.
dijkstra-reason = The earliest entry always leaves first, whatever each block costs.
astar-reason = Entries leave by their second plus the distance to the goal, which never overestimates.
naive-reason = A guard joins a plain queue two seconds on, which puts it out of order.
counter-expanded = expanded
counter-fights = fights
queue-taken = taken
queue-second = second { $second }
    .short = t={ $second }
queue-estimate = estimate { $sum }
    .short = f={ $sum }
chip-fighting = { $block } fight
    .short = { $block }x
chip-delayed = { $block } guard
    .short = { $block }x
chip-out-of-order = { $block } earlier!
    .short = { $block }!
queue-hidden = hidden for now
queue-empty = empty
no-such-fight = There is no { earlier-or-later } fight{ on-this-side }.
no-such-disorder = There is no { earlier-or-later } moment with the queue out of order{ on-this-side }.

## The question

question-next = Which block leaves the queue next, and at what second? (Neighbours are queued right, down, left, up.)
next-by-arrival = It had waited longest.
next-by-second = No entry had an earlier second.
next-by-estimate = No entry had a lower second + distance.

## On a block

caption-queued = queued
caption-route = fastest
caption-taken = taken
caption-beaten = beaten
caption-fight = fight
    .short = !!
    .short = !!
caption-best = best { $best }
    .short = ({ $best })
    .short = route
    .shortest = *
    .short = guard
    .shortest = *
    .short = best
    .shortest = *
    .short = naive
    .shortest = ?
