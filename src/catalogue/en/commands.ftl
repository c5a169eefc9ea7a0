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
cli-unknown-language = warning: MAZESTEP_LANG is `{ $value }`, and not one of { $tags }
# The system's own words, which are English.
system-error = { $kind ->
   *[any] { $words }
}
flag-unknown-name = unknown name
flag-needs-number = give a whole number, 1 or more
flag-needs-seconds = give a positive number of seconds, such as 2 or 0.5

## Reading and solving cases

type-the-maze = Type or paste the maze, then press { $platform ->
    [windows] Ctrl-Z and Enter
   *[other] Ctrl-D
}.
dumb-terminal = this terminal cannot draw a screen (TERM=dumb); `mazestep trace` prints the steps as text
dumb-terminal-judges = note: { dumb-terminal }
input-is-blank = the input is blank: there is no case in it
no-such-case = there is no case { $case }: the input has { n-cases }
more-warnings = warning: { $name }: { GROUPED($more) } more { $more ->
    [one] warning
   *[other] warnings
} not shown
solving-case = solving case { $case }
case-undecided = { $file }: case { $case } is undecided after { $timeout }; a longer --timeout may settle it

## mazestep judge, on a folder

judge-file-heading = { $name }:
judge-folder-has-no-maze = there is no maze in this folder or below it
judge-skipped = note: { files-hold-no-maze }
judge-left-undecided = { n-files } stopped at an undecided case

## mazestep trace and mazestep stats

trace-ends-sooner = note: the run ends before step { $step }
stats-case = case { $case }: { $summary }, judge: { $answer }
stats-progress = case { $case }, { $name }: { n-steps }
stats-stopped = { $name } (counting stopped at the limit)
stats-rules = rules
stats-strategy = strategy
stats-settings = bound, order, memo
stats-in-every-row = In every row: { $settings }
stats-steps = steps
stats-entries = steps
stats-cuts-by = cuts by { $rule }
stats-answer = answer
stats-time-found = time found
stats-no-time = none
stats-wrong = { $found } (wrong)
stats-by-luck = { $found } (by luck)

## mazestep export

export-drawing = drawing
export-unknown-kind = { $name } must end in .svg, .png, .gif or .html
export-range-as-still = an SVG or a PNG shows one step; --to is for a GIF
export-answers-on-sheet = --answers needs another file than the worksheet
export-slides-are-stills = --slides writes SVG or PNG files
export-page-has-every-step = a page has every step; --step, --to and --stop are for pictures
export-sheet-as-picture = a worksheet is a page, so its name must end in .html
export-bad-lessons = give lessons by number, such as 3 or 1-15,20
no-such-lesson = there is no lesson { $number }: the course has { n-lessons }
export-no-such-stop = there is no stop { $stop }: the lesson has { $stops }
export-picture-of-lessons = a picture shows one lesson; several need a name that ends in .html
export-flags-on-course = each lesson sets its own case, rules and overlay, so no flag can; pick lessons with --lesson
export-too-many-lessons = that is { n-lessons }, and a page takes { $most }; pick some, as with --lesson 1-20
export-piped = Mazes
export-backwards = --to comes before --step
export-endless = the run has more than { n-steps }; end the GIF with --to
export-sampled = note: the GIF is capped at { $frames } frames, spread evenly over { n-steps }; --step and --to pick a shorter range
export-run-is-shorter = note: the run has only { n-steps }, so its last step is drawn
export-timeline-ends = note: the timeline ends after { n-steps }, so that step is drawn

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
gen-no-such-work = no maze was as wished in { GROUPED($mazes) } tries; widen --min-blocks and --max-blocks, or change the size, the walls or T
gen-blocks-backwards = --min-blocks is more than --max-blocks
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

## Help and errors of usage. In English, clap writes these itself.

usage-heading = Usage:
usage-commands = Commands:
usage-arguments = Arguments:
usage-options = Options:
usage-help = Print help
usage-version = Print version
usage-more = For more information, try '--help'.
usage-tip = tip: did you mean '{ $meant }'?
usage-unknown = unexpected argument '{ $word }' found
usage-no-value = a value is required for '{ $argument }'
usage-bad-value = invalid value '{ $value }' for '{ $argument }': { $why }
usage-one-of = it is not one of { $values }
usage-not-a-number = give a whole number
usage-out-of-range = it is not from { $least } to { $most }
usage-missing = required arguments were not provided: { $arguments }
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-repeated = '{ $argument }' cannot be used more than once
usage-other = the arguments are not understood

## code

code-flag-of-other-problem = { $problem } does not take { $flag }
