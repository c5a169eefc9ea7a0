### What `mazestep check` says.

n-inputs = { GROUPED($inputs) } { $inputs ->
    [one] input
   *[other] inputs
}

## Before the program runs. The commands to type follow a message that ends in a colon.

check-source-to-run = { $file } is source code, not a program. Check it like this:
check-source-to-compile = { $file } is source code, not a program. Compile it first:
check-cannot-run = cannot run { $name }: { $error }
check-cannot-run-bare-name = cannot run { $name }: { $error }; try { $here }
check-cannot-run-quoted = cannot run { $name }: { $error }; no shell is used, so give the arguments unquoted

check-cannot-read = cannot read { $name }: { $error }
check-no-such-problem = `{ $word }` is neither a file nor a problem: tempter or 1010, rescue or 1242
check-which-problem = the program answers neither sample, so name its problem: tempter or rescue

## Progress, and the groups of inputs

check-checking = checking
check-compiling = compiling
check-shrinking = shrinking the failing input
group-sample = the sample
group-traps = known traps
group-small = small mazes
group-winding = winding routes
group-long-walks = every size and T
group-open = open mazes
group-hard = long walks in open mazes
group-too-long = T beyond the blocks
group-middling = middling prisons
group-thin = thin prisons
group-full-size = the judges' full size
group-longest = the longest routes
group-crowds = many friends
group-most-friends = a prison full of friends

## Verdicts

check-passed = Passed: { n-cases } in { n-inputs }, from known traps to the judges' full size.
check-time = The slowest input took { $seconds } s.
check-time-and-memory = The slowest input took { $seconds } s, and the peak memory was { $megabytes } MB.
check-compile-error = Compile error.
check-wrong-answer = Wrong answer.
check-presentation = Presentation error: the answers are right, but not the spaces or line breaks.
check-crash = Crash: the program ended with { $status }.
check-time-out = Time-out: the program was stopped after { $seconds } s, on an input of { n-cases }.
check-time-is-a-sum = That time is a sum over the cases, and the judges' data may be kinder.
check-too-much-output = Output limit exceeded: the program was stopped for printing too much.
check-too-much-memory = Crash: the program was stopped for taking over { GROUPED($megabytes) } MB, or starting too many others.

## Notes, which change no verdict

check-note = Note: { $note }
note-memory = It took { $megabytes } MB, and the judges allow { $most }. Their data may be kinder.
note-time = One input took { $seconds } s, and the judges allow { $most }. Their data may be kinder.
note-no-count = It is slow on open mazes whose T exceeds their blocks: { n-cases } took over { $seconds } s. That is legal input, which a judge may or may not test. The count rule settles it at once.
note-slow = It is slow on { $group }, so those were not all checked: an input took over { $seconds } s. That is legal input, which a judge may or may not test.
note-slow-once = One run timed out, but not when it was tried again alone.
note-slow-habit = Other legal data would make it too slow: { $name }. { $advice }
note-bad-index = { $place } That may do harm on the judge, even where it does none here.
note-trailing-spaces = It fails if lines end in a space, as they do in some judges' data. Read whole words, as `scanf("%s")` does.

## The evidence

check-input = Input:
check-expected = Expected:
check-got = Got:
check-got-nothing = (nothing)
check-standard-error = Standard error:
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

check-slowest-case = Alone, this case takes { $seconds } s.{ $cases ->
    [1] { "" }
   *[other] { " " }It is the slowest of { n-cases } that were timed alone.
}
check-case-too-slow-alone = { $is_memory ->
    [true] This case takes too much memory even alone.
   *[false] This case is too slow even alone.
}

## What was seen, where no mistake explains it all

check-seen = Seen: { $seen }
seen-unrepeatable = The failure is not repeatable: the same input gave another result when it was run again. Look for a variable with no first value, an index outside its array, or chance.
seen-endless-recursion = Its recursion fills even a very large stack. Look for a call that nothing stops.
seen-wrong-alone = This case is wrong even when it is run alone, for a reason that was not found.
seen-others-alone = It has another mistake too, which was not found.
seen-only-many = The last cases are right when each is run alone. The shortest input found on which it fails has { n-cases }.
seen-crash-at-the-end = It prints the right answers, and then ends badly.
seen-never-ends = It does not end in time even on the smallest case.
seen-never-ends-memory = It takes too much memory even on the smallest case.
seen-no-output = It prints nothing, whatever the input.
seen-no-line = It prints no line for this case, though it does for others.
seen-too-many-lines = It prints more lines than there are cases.
seen-no-answer = It prints `{ $line }`, which is not one of the judge's answers.
seen-only-large = It is right on { n-cases } that are small. The smallest maze found on which it fails is { $rows }x{ $cols }.
seen-limit-of-time = In a further test, on one { $side }x{ $side } prison, it is right up to an answer of { GROUPED($right) }, and fails from there on.
seen-always = It prints `{ $line }` for every case that was tried.
seen-shifted = Wherever there is a route, its time is { n-seconds } too { $is_late ->
    [true] large
   *[false] small
}. Look at the second with which it begins, and at what it prints.
seen-loses-walks = It says NO where the answer is YES in { n-cases }, and never the reverse. The least T among those is { $least }.
seen-invents-walks = It says YES where the answer is NO in { n-cases }, and never the reverse.
seen-both-ways = It says NO for YES { GROUPED($lost) } times, and YES for NO { GROUPED($invented) } times.
seen-too-few-lines = It prints only { $lines } of the { $cases } answers, and then ends. Does a `break` or `return` leave the loop over the cases?
seen-complaint = It ends{ $line ->
    [0] { "" }
   *[other] { " " }on line { $line }
} with `{ $error }`.
# The errors are some of the five that follow.
seen-errors = Of { n-cases }, it gives { $errors }. { $needs_guard ->
    [true] Each of those has a guard, so look at how it pays for one.
   *[false] It makes no other kind of error there.
}
seen-too-large = too large a time in { GROUPED($cases) }
seen-too-small = too small a time in { GROUPED($cases) }
seen-gives-up = "no route" where there is one in { GROUPED($cases) }
seen-no-route-line = a wrong line where there is no route in { GROUPED($cases) }
seen-no-time = something other than a time in { GROUPED($cases) }
proof-off-by-one = With `{ $new }` for `{ $old }` on line { $line }, it gets all of { n-cases } right.
proof-square = It is right on every square maze that was tried, and wrong on many others.
proof-one-friend = With only the nearest friend, it gets this prison right.
proof-long-line-ends = It keeps its place in the input only if each line end takes two characters.
proof-no-line-ends = It keeps its place in the input only if the rows have no line ends.
proof-walled = With a wall along the top and the left of this maze, it is right.
proof-larger-stack = With a larger stack than the usual 8 MB, it does not crash.
proof-bad-index = Line { $line } uses index { $index } of `{ $array }`, which is outside it.

## Mistakes: the name of each, and what to do about it

check-likely-mistake = Likely mistake: { $name }.
check-lesson = See "{ $title }": mazestep --lesson { $number }
check-other-mistake = Also: { $name } (lesson { $number }).

mistake-naive-queue = the naive queue
    .advice = A plain queue with +2 for a guard is not in order of time, so the first arrival need not be the fastest. Use a priority queue, or send a guard's block through the queue twice.
mistake-reversed-heap = a reversed heap
    .advice = It takes the latest entry first. A priority_queue gives out its greatest, so `operator<` must be true of the entry with the larger time.
mistake-one-friend = one friend only
    .advice = There may be several friends. Queue them all at second 0, or search from Angel and stop at the first.
mistake-free-guards = free guards
    .advice = Entering a guard's block takes one second more.
mistake-guards-as-walls = guards taken for walls
    .advice = A guard can be beaten, for one second more.
mistake-marks-late = a block is searched again at the same second
    .advice = It goes through a block once for each fastest route to it. Mark a block as soon as it is reached or, if you compare times, go on only for a strictly smaller one.
mistake-every-route = a search of every route
    .advice = Its time doubles with each way round a wall. Use a breadth-first search, which takes each block once.
mistake-deep-first = a depth-first search that goes over blocks again
    .advice = Its first route to a block is seldom the fastest, so it searches on from there again each time that it finds a better one. Use a breadth-first search, which takes each block once.
mistake-overflow-16 = 16-bit overflow
    .advice = A short holds at most 32,767, and a route may take over 50,000 seconds. Keep times in an int, and make "infinity" larger than that.
mistake-no-route-line = the wrong line when there is no route
    .advice = If nobody can reach Angel, print the judge's sentence.
mistake-by-time = "by T" for "exactly T"
    .advice = The dog cannot wait. He must be on the door at exactly second T.
mistake-shortest-only = the shortest route only
    .advice = It says YES just when the shortest route takes T, as a breadth-first search does. A longer walk may work, so try every walk, depth first.
mistake-never-unmarks = blocks that are never unmarked
    .advice = Unmark a block when the search goes back from it. Another walk may need it.
mistake-never-marks = blocks used twice
    .advice = It goes back and forth between blocks. Mark each block as you come to it; in Tempter, unmark it on the way back.
mistake-start-unmarked = the start is not marked
    .advice = The start sinks too. Mark it before the search begins.
mistake-memo = a remembered (block, second)
    .advice = Two walks may be on one block at one second with different blocks sunk, so one may work where the other has failed. Take the memo out.
mistake-off-by-one = an off-by-one cut
    .advice = It cuts a walk that has no time or no block to spare, and such a walk can work. Cut only where there is too little.
mistake-reversed-count = the count rule, reversed
    .advice = It says NO whenever blocks would be left over. Say NO only if there are too few.
mistake-no-parity = no parity rule
    .advice = It searches open mazes that parity settles at once. Cut when the seconds left minus the distance to the door is odd.
mistake-keeps-searching = it finds a walk, and keeps searching
    .advice = One walk is enough for a YES. Once you have found it, leave every call at once, as with `if (found) return;`.
mistake-past-time = it walks on after the time is up
    .advice = No walk can work once second T has passed. Return as soon as it has.
mistake-bad-index = an index outside an array
    .advice = Test the bounds before you use the index, and leave room for the largest maze.
mistake-negative-index = a negative index
    .advice = In Python, index -1 is the last row or column, so it steps off one edge and comes in at the other. Test `0 <= row` and `0 <= col` too.
mistake-big-locals = large local arrays
    .advice = An array inside a function lies on the stack, and overflows it. Make large arrays global.
mistake-line-ends = line ends read as blocks
    .advice = `%c` and `getchar` read line ends too. Read each row as a word, with `scanf("%s")` or `cin`.
mistake-mixed-sides = rows and columns mixed up
    .advice = N is the number of rows, and M of columns. Look at each loop and each test of the bounds.
mistake-small-arrays = arrays too small, or recursion too deep
    .advice = Leave room for the largest maze (6x6 or 200x200), for the 0 that ends each row, and for a route or queue of every block.
mistake-stale-state = state left from the previous case
    .advice = This case is right when it is run alone. Reset every mark, flag and queue for each case, and test the bounds against this case's N and M.
mistake-one-case = only one case read
    .advice = Read cases in a loop: Tempter's until `0 0 0`, Rescue's until the end of the input.
mistake-missed-end = the end of the input is missed
    .advice = Stop at `0 0 0` (Tempter), or when reading fails (Rescue: scanf returns EOF, which is not 0).
mistake-stuck-case = a case that is answered for ever
    .advice = It ends as it should on other inputs, but after this case it never reads the next. Does a `continue` skip the line that reads?
mistake-exit-code = an exit code other than 0
    .advice = The output is right, but judges take any other exit code for a crash. End `main` with `return 0`.
mistake-freopen = a file in place of standard input or output
    .advice = A judge has no such file. Read standard input and print to standard output: take `freopen` or its like out, or put it inside `#ifndef ONLINE_JUDGE`.
mistake-mistyped = a mistyped answer line
    .advice = Judges compare letter for letter. Copy the expected line.
mistake-extra-output = extra output
    .advice = Print one line for each case and nothing else: no prompt, no second answer, and none for `0 0 0`.
mistake-other-problem = a solution to the other problem
    .advice = Name the problem that the program solves: tempter or rescue.

## mark

mark-marking = marking
mark-usage = give a problem (tempter or rescue) and then the class's folder or zip, or the folder or zip alone
mark-cannot-confine = { $platform ->
    [linux] this kernel has no Landlock
   *[other] only Linux has Landlock
}, so a submission could read and change all your files. Mark on Linux 6.2 or later; or add --unconfined, best in a container or a spare account
mark-in-system-folder = { $name } lies in a system folder, which every submission may read; use another place
mark-wrapped = note: the class is taken to be what lies in { $name }
mark-passed-over = warning: { $name } is taken for no student's file, and is not marked
mark-nothing = { $name } has no student's file or folder to mark
mark-unfinished = only { $marked } of { $all } students are marked
mark-sheet-kept = { $name } is left as it was, as these marks are not complete. To write them anyway, name a new file.
mark-reports-need-folder = { $name } is a file, and --reports needs a folder; name another
mark-report-of-other-problem = { $name } is a report on { $problem }, from an earlier marking; name another folder, or add --force to replace it
mark-sheet-of-other-problem = { $name } holds the marks for { $problem }; { mark-keep-or-force }
mark-sheet-of-both-problems = { $name } holds the marks for both problems; { mark-keep-or-force }
mark-sheet-of-other-class = { $name } holds the marks of other students; { mark-keep-or-force }
mark-keep-or-force = name another file, or add --force to replace it
mark-output-edited = { $name } has been changed since it was written by a marking; write elsewhere, or add --force to replace it
mark-not-marked = not marked
mark-name = name
mark-verdict = verdict
# Its name in JSON, which in English is also its name in the table.
mark-verdict-name = { $verdict }
mark-groups = groups
mark-slowest = slowest
mark-mistake = mistake
mark-sheet-heading = verdict,groups passed,groups,slowest seconds,mistake,remark,file
mark-passed = { $passed } of { $all } passed{ $unmarked ->
    [0] .
    [one] , and 1 is not marked.
   *[other] , and { $unmarked } are not marked.
}
mark-commonest = The commonest mistakes:
mark-show-lesson = Show lesson { $number }, "{ $title }".
mark-watch = `mazestep watch SOURCE` shows a program's own search, up to its first wrong step.
mark-more-mistakes = and { $more } more
mark-report-heading = { $name }: { $problem }, from { $file }
mark-attempts-agree = { $attempts } attempts agree. { $summary }
mark-may-be-group = If these are different students, mark { $folder } by itself, as a folder.
mark-of-problem = { $problem }: { $total }

## Why a student has no verdict, and what became of each file

unmarked-no-program = No program for { $problem } was found.
unmarked-disagree = The attempts disagree. Keep the one that counts, and mark again.
unmarked-unknown-program = A program that answers neither sample may be an attempt at { $problem }.
unmarked-unread = A file that may hold a program could not be read.
unmarked-too-many = There are over { $most } programs.
unmarked-interrupted = The marking was stopped.
fate-of-file = { $file }: { $fate }
fate-not-compiled = does not compile ({ $message })
fate-with-new-parts = { $earlier }; with { $parts }: { $fate }
fate-not-run = not run
fate-other-problem = is for { $problem }
fate-neither = answers neither sample
fate-part = a header or helper, and no program by itself
fate-unreadable = not read ({ $why })
fate-link = a link, which is not followed
fate-not-source = not named as C, C++, Python or Java
fate-more-files = and { $more } more
download-of-other-kind = it is neither a folder nor a zip
download-bad-zip = the zip is damaged or locked: { $error }
download-other-archive = only zips are opened; unpack it first
download-too-deep = it lies below 16 folders or 4 zips
download-too-large = it is past the limit of 256 MiB for a zip in a class, or 8 GiB for the class
