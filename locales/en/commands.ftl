### What the smaller commands say.

n-faults = { GROUPED($faults) } { $faults ->
    [one] fault
   *[other] faults
}
n-files = { GROUPED($files) } { $files ->
    [one] file
   *[other] files
}
n-lessons = { GROUPED($lessons) } { $lessons ->
    [one] lesson
   *[other] lessons
}
n-starts = { GROUPED($starts) } { $starts ->
    [one] start
   *[other] starts
}

## Any command

cli-error = error: { $message }
cli-mistyped-command = there is no file `{ $word }`; for the command, put `{ $name }` first
cli-progress = { $doing } ({ $seconds } s)

## mazestep gen

gen-making = making mazes
gen-bad-size = give the rows and the columns, such as 6x6
gen-rescue-flags = Tempter has no guards and one start; --guards and --friends are for rescue
gen-tempter-flags = Rescue has no T; --time is for tempter
gen-too-large = { $problem } takes at most { n-blocks } a side
gen-too-small = { n-blocks } cannot hold the goal and { n-starts }
gen-over-full = walls and guards add up to more than 100%
gen-no-such-answer = { $mazes ->
    [one] none of { GROUPED($mazes) } random maze had that answer; change the size, the walls or T
   *[other] none of { GROUPED($mazes) } random mazes had that answer; change the size, the walls or T
}
gen-undecided = a maze was undecided within the timeout; try a smaller size or T, or a longer --timeout

## mazestep lessons. $file is lessons.toml.

cli-lessons-copied = Copied { n-files }. Edit { $file } there, and open the course with: { $command }
cli-lessons-missing = there is no { $file } in this folder
cli-lessons-running = running the lessons
cli-lessons-checked = { n-lessons } can be opened; { n-faults }.

## mazestep man

cli-man-synopsis = SYNOPSIS
cli-man-options = OPTIONS
cli-man-usage = USAGE AND EXIT STATUS
cli-man-commands = COMMANDS
cli-man-keys = KEYS
# What follows `mazestep` in the synopsis.
cli-man-without-command = [OPTIONS] [PATH]...
cli-man-with-command = COMMAND [OPTIONS] [ARGUMENTS]
# Notes after the help of an argument.
cli-man-one-of = [one of: { $values }]
cli-man-default = [default: { $value }]
