## The learner does the search.

play-title-walk = Walk the dog
play-title-queue = Be the queue
play-title-search = Be the search
play-maze = maze { $number }
play-maze-of = maze { $number } of { $mazes }
play-won = { $won } solved
play-score = You have solved { $won } of { $mazes }.
play-lead-move = Your move.
play-lead-right = Right.
play-lead-hint = Hint { $stage } of 3.
play-lead-answer = Answer.
play-lead-on-time = On time!
play-lead-why = Why?
play-lead-blocked = Not there.
play-lead-stuck = Stuck.
play-thinking = The solver is at work.
play-undecided = This maze is too hard for the solver to decide in time.

## Walking

play-walk-or-say = Walk the dog with the arrows. If you think that it cannot be done, press x and say why.
play-to-go = The door is at least { n-moves } away, with { n-seconds } to go.
play-back = The block rises, and he is back at second { $second }.
play-on-time = He is on the door at second { $time }, just as it opens. So the answer is YES.
play-sunk = That block has sunk. Press u to take a move back.
play-not-beside = He moves one block at a time: left, right, up or down.
play-wall = That is a wall.
play-edge = The maze ends there.
play-hopeless = The walk has been hopeless since second { $second }. { $why } Press u to take moves back.
play-hopeless-from-start = No walk would have done better: it was hopeless from the start. Press x, and say why.
play-lost-on-door = The door is still shut, and he cannot wait. Press u to take that move back.
play-no-length-fits = From there, no way to the door has just the right length.
play-reasons = It cannot be done, because
play-why = Choose a reason why no walk from the start is on the door at second { $time }.
play-reason-parity = The door has the wrong colour for that second (parity)
play-reason-count = There are too few blocks to last so long (count)
play-reason-distance = The door is too far, even with no walls (distance)
play-reason-route = No way round the walls is short enough (route)
play-reason-room = Too few blocks are in reach (room)
play-reason-search = Every walk fails, one by one
play-sum-parity = The door's distance is { $moves }, with { n-seconds } to go: { $holds ->
    [true] one is odd, and the other even.
   *[false] both are odd or both even, so the colours allow it.
}
play-sum-count = He has { n-blocks } to step on, for { n-seconds }: { $holds ->
    [true] too few.
   *[false] that is enough.
}
play-sum-distance = With no walls the door is { n-moves } away, with { n-seconds } to go: { $holds ->
    [true] too far.
   *[false] that is near enough.
}
play-sum-route = The shortest way to the door takes { n-moves }, with { n-seconds } to go: { $holds ->
    [true] too long.
   *[false] that is short enough.
}
play-sum-sealed = No way to the door is left.
play-sum-room = He can reach { n-blocks }, for { n-seconds }: { $holds ->
    [true] too few.
   *[false] that is enough.
}
play-so-no = So the answer is NO.
play-impossible = It cannot be done. { $why }
play-only-search = Every walk ends too early or too late, or gets stuck.
play-quicker-proof = And there is a quicker proof. { $sum }
play-this-works = This walk is on time. Press u to walk it yourself.
play-hint-detour = The shortest way to the door takes { n-moves }. So a detour would have to use up { n-seconds } more. Is there one?
play-hint-tight = Count the moves of the shortest way to the door: { $moves }. He has { n-seconds }.
play-hint-sealed = Is there any way to the door at all?
play-hint-alive = From here, he can still be on time.
play-hint-move = Go { $way }.
play-hint-reason = Press x, and choose: { $reason }.

## Being the queue

play-entry = Next: { $block } at second { $second }
play-waiting = Waiting, in some order
play-name-entry = Which block leaves the queue next? Choose it with the arrows, type its second, and press Enter.
play-law-order = The block that has waited longest leaves first.
play-law-joining = Its new neighbours join, a second later: right, down, left, up.
play-law-guard = A guard's block first goes to the back once, a second later.
play-not-waiting = { $block } is not in the queue.
play-hint-oldest = Go back through the blocks that have left. Whose neighbours joined first?
play-hint-second = The next block leaves at second { $second }.
play-hint-queue = Here is the queue itself. Its front comes first.
play-found = Angel leaves the queue at second { $second }, so that is the answer.
play-fight = { $block } leaves at second { $second }, and has a guard: it goes to the back.
play-leaves = { $block } leaves at second { $second }, and queues { $blocks }.
play-leaves-alone = { $block } leaves at second { $second }, and queues nothing new.
play-who-next = Which is next?
play-queue-empty = The queue is empty, so nobody can reach Angel.

## Being the search

decide-law = How it decides
decide-present = The new walk
decide-earlier = The earlier walk, which failed
decide-go-on = Go on
decide-cut = Cut
decide-second-try = Only a first try counts as solved.
decide-law-bound = Add the Manhattan distance to his second. Cut if that is not below the best so far.
decide-law-limit = Add the Manhattan distance to his second. Cut if that is over this round's limit.
decide-law-soonest = A block off his route shows the soonest second at which it has been reached. Cut if he would get there no sooner. A guard takes one more second.
decide-law-order = Try first the block with the fewest ways on. A way on is a neighbour that still stands, the door too. The block that he leaves has sunk.
decide-law-mirror = Take the maze as it was before this move. Flip it, over a diagonal if need be, so that the two moves change places. Cut if the door stays where it is, and the same blocks stand.
decide-bound = The friend is on { $block } at second { $second }. What does the search do?
decide-limit = The limit is { $limit }, and the friend is on { $block } at second { $second }. What does the search do?
decide-estimate-not = Count the rows and columns to Angel, whatever is in the way, and add.
decide-bound-why = His second and the distance are { $second } + { $moves } = { $sum }. { $cuts ->
    [true] That is not below the best, { $best }, so he is cut.
   *[false] That is below the best, { $best }, so he goes on.
}
decide-limit-why = His second and the distance are { $second } + { $moves } = { $sum }. { $cuts ->
    [true] That is over the limit of { $limit }, so he is cut.
   *[false] That is not over the limit of { $limit }, so he goes on.
}
decide-soonest = It is second { $second }. His next move is onto { $is_guarded ->
    [true] the guard on { $block }
   *[false] { $block }
}, where the memo has { $entry }. What does the search do there?
decide-soonest-not = Work out when he gets there, with any guard, and compare with the memo.
decide-soonest-why = He gets there at second { $arrival }, and the memo had { $entry }. { $cuts ->
    [true] He is no sooner, so he is cut.
   *[false] He is sooner, so the memo takes his second and he goes on.
}
decide-state = Both are on { $block } at second { $second }. The memo cuts if they can still reach the same blocks. What does it do?
decide-state-not = Compare the blocks that each dog can reach. No walk goes through the door.
decide-state-same = Both can reach the same { n-blocks }, so it is the same state, and it would fail again.
decide-state-differs = Only one of them can reach { $block }. The states differ, so the memo may not cut this walk.
decide-order = Which move does the search try first?
n-ways = { $ways } { $ways ->
    [one] way
   *[other] ways
}
decide-order-not = { $block } has { n-ways } on, and another move has fewer.
decide-order-why = { $block } has { n-ways } on, and every other move has more.
decide-mirror = From { $block }, going { $earlier } has failed. Now he has gone { $way }. Does the mirror cut this move?
decide-mirror-not = Flip the maze, and check each wall and each sunk block.
decide-mirror-same = After the flip the same blocks stand, so each walk from here has a twin that has failed. He is cut.
decide-mirror-differs = Before this move { $block } stood, and its mirror image { $image } did not. The sides differ, so he goes on.

## Wrong choices

lead-not-so = Not so.
try-again = Try again.
answer-first = Press the digit of a choice, or Enter to see the answer.
something-cuts = One of these cuts here. Try again.
not-this-cut = That does not cut here: { $measure }.
not-the-first-cut = One that comes before it in the list cuts first.
not-next-by-arrival = Another block has waited longer than { $block }.
not-next-by-priority = Another entry comes before { $block }.
not-that-second-start = { $block } is next, but the search starts there, with no time gone.
not-that-second-guard = { $block } is next, but count the guard's extra second once.
not-that-second = { $block } is next, one second after the block that queued it.
challenge-met = You have done it: { n-nodes }, and no wrong cut in this maze. Press Enter to go on.

## The first screen, and progress

home-motto = learn to prune a search, step by step
home-problems = On two judge problems: Tempter of the Bone (HDU 1010) and Rescue (HDU 1242).
home-done = { $done } of { $lessons } done
home-practice = Practise
home-practice-brief = fresh mazes
home-practice-story =
    Walk the dog, or say why it cannot be done. The mazes never run out, and they grow as you solve them.

    To practise one idea:
    mazestep play --topic parity
    mazestep play --topic queue
    mazestep play --topic bound
home-mazes = Your mazes
home-mazes-brief = open, paste or draw
home-mazes-story =
    Press Enter to draw a maze, or paste one into this window.

    To open a file or a folder:
    mazestep maze.txt
home-program = Your program
home-program-brief = find its mistake
home-program-story =
    Find the smallest maze that it fails on, and watch its own search there. It is checked again at each save:
    mazestep watch mine.cpp

    Or paste it into this window.

    Press Enter for how to write it.
lesson-done = lesson done
lesson-lacks-program = done once your program passes
lesson-skipped = not done: { $questions } skipped
course-ends = That was the last lesson.
class-goes-on = Press P to end the presentation.
progress-not-kept = Your progress is not being saved. { $fault }
progress-damaged = it is damaged, or is from a newer mazestep; move it away to start anew
play-needs-terminal = play needs a terminal that can draw
play-flag-needs-file = --case, --time and another problem than the topic's need a FILE
play-too-many = there are more than { GROUPED($most) } mazes; choose one with --case
