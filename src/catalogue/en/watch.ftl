### Somebody's own program, traced.

method-yours = yours
printed = yours: { $printed }
printed-nothing = (nothing)
queue-length-by-second = { GROUPED($entries) } waiting, by second
    .short = { GROUPED($entries) }
caption-bounce = bounce
caption-wrong-step = wrong
    .short = !!

## Its steps

traced-goes-wrong = Your program goes wrong at step { GROUPED($step) }. Press w to go there.
traced-block = { $ours } (your [{ $row }][{ $col }])
traced-enter = It calls itself on { $block }, at second { $second }.
traced-enter-outside = It calls itself on { $block }, outside the maze, at second { $second }.
traced-bounce-outside = It tries { $block }, which is outside the maze, and returns at once.
traced-bounce-wall = It tries { $block }, which is a wall, and returns at once.
traced-bounce-sunk = It tries { $block }, which has sunk, and returns at once.
traced-bounce-visited = It tries { $block }, which is on its route already, and returns at once.
traced-back = It returns from { $block }.
traced-found = It is on the door at exactly second { $second }.
traced-take = It takes { $block } at second { $second }.
traced-take-and-queue = It takes { $block } at second { $second }, and queues { $entries }.
traced-is-cut-here = The trace was cut here.
traced-ends-here = That is its last step.
traced-has-no-marks = Your program's cuts and fights are not marked. w goes to its first wrong step.
traced-no-wrong-step = No step was found to blame here.
traced-from-the-other-end = { $comparison } Yours starts from Angel.
traced-cannot-change = This is a recording of your program. Press c to set a built-in search beside it.
traced-enters-beside = Nodes visited: { $yours } by yours, and { $ours } by the other (rules: { $rules }).
traced-calls-beside = Yours makes { $yours } calls; { $strategy } takes { GROUPED($ours) } entries.
traced-takes-beside = Yours takes { $yours } entries; { $strategy } takes { GROUPED($ours) }.

## Its first wrong step

at-least = { $is_cut ->
    [true] at least{ " " }
   *[false] { "" }
}
wrong-outside = WRONG STEP: it goes on from { $block }, which is outside the maze.
wrong-wall = WRONG STEP: it goes on from { $block }, which is a wall.
wrong-sunk = WRONG STEP: it goes on from { $block }, which has sunk already.
wrong-jump = WRONG STEP: it goes from { $from } to { $block }, which is not beside it.
wrong-gives-up = WRONG STEP: it gives up on { $block } with { n-seconds } to go{ $line ->
    [0] { "" }
   *[other] , returning at line { $line }
}. Yet the walk that is drawn reaches the door on time.
wrong-no-on-time = WRONG STEP: it is on the door at exactly second { $second }, and yet it says NO.
wrong-yes-off-time = WRONG STEP: it is on the door at second { $second }, not { $time }, and yet it says YES.
wrong-yes-barred = WRONG STEP: it ends on { $block }, which { $is_inside ->
    [true] has sunk already
   *[false] is outside the maze
}, and takes that for the door.
wrong-yes-at-once = WRONG STEP: it returns from the start at once, and says YES without searching.
wrong-yes-unseen = It says YES, though none of its calls is on the door.
wrong-yes-somehow = It says YES, though none of its calls is on the door at second { $time }. It is there at several other seconds, and the trace does not tell which it has counted.
wrong-yes-after-others = It says YES, though none of its calls is on the door at second { $time }. No step of this case is blamed, as it is right alone.
wrong-waste = TOO SLOW: the { $rule } rule would cut here, on { $block }. It goes on to visit { at-least }{ n-nodes } in this branch.
wrong-past-time = TOO SLOW: the time is up here, on { $block } at second { $second }. It goes on to visit { at-least }{ n-nodes } in this branch.
wrong-goes-on = TOO SLOW: it has found a walk here, and keeps searching, through { at-least }{ n-nodes } more. Return as soon as one is found.
wrong-again = { $is_memory ->
    [true] TOO MUCH MEMORY
   *[false] TOO SLOW
}: it { $is_walk ->
    [true] calls itself on
   *[false] takes
} { $block } a second time here, and { at-least }{ GROUPED($times) } times in all.
wrong-friend-left-out = WRONG STEP: it leaves out the friend on { $block }, who reaches Angel in { n-seconds }.
wrong-never-reached = WRONG STEP: from { $from } it should reach { $block } at second { $best }. It never does.
wrong-never-seen = WRONG STEP: from { $from } it should reach { $block } at second { $best }. It never takes that block: it does not queue it, or ends first.
wrong-order = WRONG STEP: it should reach { $block } at second { $best }, from { $from }, but gets there at { $second }. Its plain queue gave out an entry of second { $later } before one of second { $earlier }.
wrong-left-over = WRONG STEP: it takes { $block } at second { $second }, which nothing in this case has queued. Its queue was not emptied.
wrong-goal-outside = WRONG STEP: it ends here and prints { $printed }, as if it had reached { $block }. That is outside this maze, where an earlier case had { $is_friend ->
    [true] a friend
   *[false] Angel
}.
wrong-too-late = WRONG STEP: from { $from } it should reach { $block } at second { $best }. It gets there at second { $second }.
wrong-never-taken = WRONG STEP: it ends here, though { $block } is waiting at second { $second } on a fastest route. Later entries have gone before it.
wrong-takes-slower = WRONG STEP: it takes { $block } at second { $second }, though a way of { $best } is waiting.
wrong-passes-friend = WRONG STEP: it reaches the nearest friend, on { $block } at second { $second }. Yet it prints the time of another.
wrong-unpaid-guard = WRONG STEP: its route passes the guard on { $block } without the extra second.
wrong-from-nowhere = WRONG STEP: its route begins on { $block }, which nothing in this case has queued.

## Where no step is to blame

found-right = { $searches ->
    [true] Your program gives the right answer here, in time.
   *[false] Your program gives the right answer here, without searching.
}
found-no-search = { $answers ->
    [true] Your program answers this case without searching, so look at the tests before its search.
   *[false] Your program neither searches nor answers on this case, so look at what comes before its search.
}
found-breadth-first = Your program spreads a wave, with a queue. The dog needs every walk, and not only the shortest: search depth first.
too-costly = { $is_memory ->
    [true] takes too much memory
   *[false] is too slow
}
found-slow-elsewhere = Your program { too-costly }, but only { n-steps } of a search were seen. Look for a loop that never ends, such as one that does not pop its queue.
found-before-search = No step is blamed, as the mistake comes before the search: { $mistake }.
found-no-cure = Your program { too-costly }, and no one cure was found that would save most of its work here.
found-bad-ending = It prints the right answer here, but ends with { $status }.
found-crash = It ends with { $status }, after step { GROUPED($step) }. No earlier step was found to blame; End goes there.
found-crash-first = It ends with { $status }, before its search begins. Look at how it reads, and whether its arrays hold { $rows } rows of { $cols }.
found-crash-later = It ends with { $status }, after the trace was cut.
found-nothing-yet = No wrong step was found before the trace was cut.
found-more-output = It prints the right answer here, and more lines besides. Look at how it reads and prints.
found-output = Its output is wrong here, and no step was found to blame.

remark-other-answer = Take care: the traced copy prints another answer than the plain build. The program may use a value that it never set, or overrun an array.
remark-crash = The program ends with { $status }.
remark-cut = The trace was cut after { n-steps }.
remark-earlier-cases = It fails only after { n-cases } before this one.
remark-as-wave = The start is drawn as r, and the door as a.
remark-from-the-door = It searches from the door, so the dog and the door are drawn swapped.

## The command

watch-no-search = No search was found in { $name }. Print this line to standard error as your search enters or takes each block, with your own names for the row, the column and the second:
watch-stray-steps = Some calls or entries were seen, but they do not begin on a start and move from block to block. If they are your search, look at where it begins.
watch-hangs-first = No search was seen in { $name }: on the judge's sample it prints nothing and does not end. Look for a loop that never ends.
watch-crashes-first = No search was seen in { $name }: on the judge's sample it ends with { $status }, before any answer.
watch-stopped-by = { $name } never gets to search the maze. Likely mistake: { $mistake }. { $advice }
watch-line-in-c = fprintf(stderr, "mazestep %d %d %d\n", row, col, second);
watch-line-in-python = print("mazestep", row, col, second, file=sys.stderr)
watch-line-in-java = System.err.printf("mazestep %d %d %d%n", row, col, second);
watch-does-not-trace = { $name } compiles, but its traced copy does not: { $message }
watch-needs-program = name a source file, or a command after --
watch-one-file = give at most one file of mazes
watch-needs-terminal = the viewer needs a terminal; --json prints the steps
watch-on-dumb-terminal = this terminal cannot draw a screen (TERM=dumb); --json prints the steps
watch-tracing = tracing
program-on-offer = This is a program in { $language }. Press C to build it, run it and check its answers.
watch-passed = PASSED
watch-not-fixed = It still fails.
watch-mistake-now = Likely now: { $name }.
watch-fixed = The last failure is fixed.
watch-checking = Checking: { $doing }…
watch-at-each-save = runs again at each save
watch-suggested = To watch your own search, and check again at each save:
