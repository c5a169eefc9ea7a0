### The screens.

judge-undecided = judge: ? (undecided)

## The browser

answers-are-hidden = asking: answers are hidden
list-of-lessons = Lessons and mazes
list-of-mazes = Mazes
list-filtered = Filter: { $filter }
list-is-empty = No files here yet. n makes a maze.
list-has-no-match = Nothing matches. Esc clears the filter.
file-is-faulty = error
file-is-empty = empty
file-has-no-maze = no maze
folder-size = { n-files }
files-hold-no-maze = { n-files } { $files ->
    [one] holds
   *[other] hold
} no maze
cannot-be-read = Cannot be read
no-maze-here = There is no maze to open here.

## Pasting

# The name of a pasted maze's file.
pasted = { $number ->
    [1] pasted
   *[other] pasted { $number }
}
paste-not-opened = Not opened: { $fault }
leave-editor-to-paste = Leave the editor first, with Esc, to open a pasted maze.

## The viewer

shown-as = Shown as { $problem }: { $why }.
error-later-in-file = Error later in the file: { $fault }
first-maze = This is the first maze.
last-maze = This is the last maze.
bearings = Rows { $top }-{ $bottom }, columns { $left }-{ $right }. z and Z zoom; Shift and an arrow pans.
scaled-down = Scaled down. z zooms in to the numbers.

## The viewer's panels

panel-counters = Counters
menu-title = How to search
menu-is-wrong = Here it says { $found }, and the judge says { $answer }.
panel-queue = Queue
queue-out-of-order = Queue: OUT OF ORDER
queue-length = { GROUPED($entries) } waiting, front first
    .short = { GROUPED($entries) } waiting
    .shortest = { GROUPED($entries) }
left-out = +{ GROUPED($items) } more
    .short = ({ GROUPED($items) } more)
panel-close-up = Close up
close-up-aside = z zooms in
code-pseudocode = Pseudocode
code-block = block={ $block }
code-some-lines = lines { $first }-{ $last } of { $all }
code-other-language = v: other code
bar-is-broken = // broken: { GROUPED($times) } times the next
    .short = // is { GROUPED($times) }x the next
times-that-work = T that work:
time-fails = { "[" }{ $time }: no]

## Moving through time

playing = playing
paused = paused
speed = { GROUPED($steps) }/s
jumping = Jumping: past step { GROUPED($step) }. Esc cancels.
jump-cancelled = The jump is cancelled.
run-is-shorter = The run has only { n-steps }.
timeline-ends = The timeline ends here, at a billion steps. Switch on more rules.
finding-difference = Looking for the first difference. Esc cancels.
first-difference = The first difference is at step { $step }.
no-difference = These two runs take the same steps.
nothing-more-on = Nothing more happens on { $block }{ on-this-side }.
earlier-or-later = { $earlier ->
    [true] earlier
   *[false] later
}
on-this-side = { $comparing ->
    [true] { " " }on the marked side; Tab picks the other
   *[false] { "" }
}

## Lessons

page-of = page { $number } of { $pages }
lead-question = Question.
first-stop = The lesson begins here. Press < for the one before.
last-stop = That was the last stop. Press Enter for the next lesson.
flags-override-lesson = The stops are for the lesson's own run ({ $case }, { $method }), which a flag has changed. Start mazestep without the flag to follow them.
presenting = { $on ->
    [true] Presenting: PgDn and PgUp run the whole class. P ends that.
   *[false] The page keys step again.
}
class-begins = The class begins here.
class-ends = That was the end of the class.

## Writing a lesson. $file is lessons.toml.

dialog-stop = { $replaces ->
    [true] The stop at step { $step }
   *[false] A new stop at step { $step }
}
dialog-first-stop = A new stop at step { $step }, in a new lesson
field-title = Lesson:
field-ask = Ask:
field-say = Say:
record-advice = { $replaces ->
    [true] Clear both lines to remove the stop.
   *[false] A question is optional. It is shown first, with its answer held back.
}
record-needs-words = A stop needs something to say or to ask.
record-needs-title = The new lesson needs a title.
recorded = Saved as stop { $number } in { $file }.
record-is-translated = This stop has words in another language too. Enter removes it with those; Esc keeps it.
record-translation-stays = The words of the other language stay, and now show in both.
record-removed = The stop is removed from { $file }.
record-failed = { $file } is left as it is: { $why }.
course-reloaded = { $file } changed, and has been reloaded.
course-reloaded-with-fault = { $file } changed, and has a fault: { $fault }

## A new maze

dialog-new-maze = A new maze
new-maze = new maze
new-maze-kind = { $problem }, { $generated ->
    [true] generated
   *[false] blank
}
new-maze-advice = g draws a random maze of this size, and Shift with an arrow resizes it. w saves it.

## Ask mode

score = score { $right }/{ $answered }
verdict-right = Right: { $choice }. { $why }
verdict-revealed = The answer is: { $choice }. { $why }
question-comes-first = This question comes first. Press a to stop asking.
would-show-what-lies-ahead = That would show what lies ahead. Press a to stop asking.
hidden-while-asking = hidden while asking

## Dialogs

prompt-filter = Filter:
prompt-go-to = Go to step:
prompt-save-as = Save as new file:
dialog-keys = Keys
dialog-some-keys = Keys { $first }-{ $last } of { $all }
dialog-picker = Pick the problem
offer-tempter = On the door at exactly second T? { $converted ->
    [true] Guards become floor, and the first friend is the dog.
   *[false] Depth-first search, with pruning.
}
offer-rescue = How soon is Angel reached? { $converted ->
    [true] The start is a friend, and the door is Angel.
   *[false] Breadth-first search, with guards.
}
offer-as-in-file = { $name } (as in the file)
offer-impossible = Not possible: { $why }.

## The editor

editing = Editing { $name }
edited = { $title } (edited)
unsaved = unsaved
panel-brushes = Place
edit-cursor = The cursor is on { $block }. Move it with the arrows; Shift and an arrow resizes the maze.
edit-advice = { $timed ->
    [true] The mouse paints with the marked one. [ and ] change T.
   *[false] The mouse paints with the marked one.
}
edit-no-time = Rescue has no T.
edit-needs-block = The maze needs this block. Move it elsewhere first.
edit-too-large = The maze is as large as this problem allows.
edit-would-cut-off = That would cut off the start or the goal. Move it first.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
maze-is-being-edited = This is the maze being edited. Esc goes back to the editor.

## Saving and reloading

dialog-save = Save
dialog-unsaved = Unsaved edits
save-edits-first = The maze has unsaved edits. Save them first? Ctrl-C now discards them.
saving = Saving
saved = Saved { $name }.
saved-with-own-time = Saved { $name }, which keeps its own T of { $time }.
needs-new-file = { $name } is left as it is: { $why }. Name a new file for your edits.
not-saved = Not saved: { $name }: { $why }. Your edits are still here; W tries another name.
changed-file-reloaded = The file changed, and has been reloaded.
changed-file-not-reloaded = The file changed, but it is not reloaded, as that would lose your edits.
changed-file-is-faulty = The file changed, but this maze stays as it was: { $fault }
changed-file-lacks-case = The file changed, but this maze stays as it was: the case is gone
