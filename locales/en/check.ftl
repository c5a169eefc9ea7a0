### What `mazestep check` says.

n-inputs = { GROUPED($inputs) } { $inputs ->
    [one] input
   *[other] inputs
}

## Before the program runs. The commands to type follow a message that ends in a colon.

check-source-to-run = { $file } is source code, not a program. Run it like this:
check-source-to-compile = { $file } is source code, not a program. Compile it first:
check-would-overwrite = --save would overwrite { $name }, which holds more than mazes
check-cannot-run = cannot run { $name }: { $error }
check-cannot-run-bare-name = cannot run { $name }: { $error }; try ./{ $name }
check-cannot-run-quoted = cannot run { $name }: { $error }; no shell is used, so give the arguments unquoted

## Progress

check-checking = checking
check-round-traps = known traps
check-round-random = random inputs
check-round-full-size = the judges' full size
check-shrinking = shrinking the failing input

## Verdicts

check-passed = Passed: { n-cases } in { n-inputs }, from known traps to the judges' full size.
check-wrong-answer = Wrong answer.
check-presentation = Presentation error: the answers are right, but not the spaces or line breaks.
check-crash = Crash: the program ended with { $status }.
check-time-out = Time-out: the program was stopped after { $timeout }.
check-too-much-output = Output limit exceeded: the program was stopped for printing too much.

## The evidence

check-input = Input:
check-expected = Expected:
check-got = Got:
check-got-nothing = (nothing)
check-standard-error = Its standard error ended with:
check-route = The right route:
check-route-of-case = The right route for case { $case }:
# The sum is like "11 moves + 2 guards = 13".
check-route-with-sum = The right route, { $sum }:
check-route-of-case-with-sum = The right route for case { $case }, { $sum }:
check-more-lines = { $lines ->
    [one] (and { GROUPED($lines) } more line)
   *[other] (and { GROUPED($lines) } more lines)
}
check-saved = The input is saved as { $name }. To step through it:
check-not-saved = The input could not be saved: { $error }. Name another place with --save.

## Mistakes: the name of each, and what to do about it

check-likely-mistake = Likely mistake: { $name }.

check-naive-queue = the naive queue
check-naive-queue-advice = A plain queue with +2 for a guard is not in order of time, so the first arrival need not be the fastest. Use a priority queue, or send a guard's block through the queue twice.
check-one-friend = one friend only
check-one-friend-advice = There may be several friends. Queue them all at second 0, or search from Angel to the nearest.
check-free-guards = free guards
check-free-guards-advice = Entering a guard's block takes one second more.
check-guards-as-walls = guards taken for walls
check-guards-as-walls-advice = A guard can be beaten, for one second more.
check-by-time = "by T" for "exactly T"
check-by-time-advice = The dog cannot wait. He must be on the door at exactly second T.
check-never-rising = blocks that never rise again
check-never-rising-advice = Unmark a block when the search goes back from it. Another walk may need it.
check-never-marking = blocks used twice
check-never-marking-advice = A block sinks under the dog. Mark it on the way in, and unmark it on the way back.
check-start-unmarked = the start is not marked
check-start-unmarked-advice = The start sinks too. Mark it before the search begins.
check-other-problem = a solution to the other problem
check-other-problem-advice = Name the problem that the program solves: tempter or rescue.
check-stale-state = state left from the previous case
check-stale-state-advice = The last case is right when it is run alone. Reset every mark, flag and queue for each case, and test the bounds against this case's N and M.
check-one-case-read = only one case read
check-one-case-read-advice = Read cases in a loop: Tempter's until `0 0 0`, Rescue's until the end of the input.
check-mistyped-answer = a mistyped answer line
check-mistyped-answer-advice = Judges compare letter for letter. Copy the expected line.
check-extra-output = extra output
check-extra-output-advice = Print one line for each case and nothing else: no prompts, and no answer for `0 0 0`.
check-missed-the-end = the end of the input is missed, or a loop never ends
check-missed-the-end-advice = Stop at `0 0 0` (Tempter), or when reading fails (Rescue: scanf returns EOF, which is not 0).
check-too-little-pruning = too little pruning
check-too-little-pruning-advice = Add the rules: cut when the seconds left minus the distance to the door is odd (parity), or negative (distance). Then try count, route and room.
check-slow-search = a search that visits blocks many times
check-slow-search-advice = Use a breadth-first search, and mark each block when it is first queued.
check-small-arrays = arrays too small, or recursion too deep
check-small-arrays-advice = Smaller mazes pass. Leave room for the largest (6x6 or 200x200), for the 0 that ends each row, and for a queue of every block.
