### What the reader of mazes says about an input. A hint says what to do about a message.

n-rows = { GROUPED($rows) } { $rows ->
    [one] row
   *[other] rows
}

## The frame of a message

read-error-label = error
read-warning-label = warning
read-hint-label = help
read-in-case = case { $case }: { $message }
# The warning starts with its line and column.
read-warning = warning: { $name }:{ $warning }
read-warning-with-hint = warning: { $name }:{ $warning } ({ $hint })
read-only-warning = Warning: { $name }:{ $warning }
read-one-of-many-warnings = Warning: { $name }:{ $warning } (and { $more } more, which `mazestep judge` shows)

## The input as a whole

read-unreadable = the input cannot be read: { $error }
read-unreadable-hint = check that it is a file that you may read
read-binary = a NUL byte: this is binary data, not text
read-binary-hint = save the maze as plain text, or a spreadsheet as CSV (UTF-16 needs its byte order mark)
read-line-too-long = the line is over the limit of 32 MiB
read-line-too-long-hint = put each row on a line of its own
read-endless = the text goes on and on with no maze in it
read-endless-hint = at most a million lines, or 32 MiB, may lie between two rows
read-no-case = found no maze in this text
read-ends-too-soon = this `0 0 0` ends the input before its first case, on line { $line }

## Headers

read-header-due = a header is due, but this is a row of a maze
read-hidden-rows = these look like rows of a maze, but the text around them hides the case
read-hidden-rows-hint = put the header and each row on a line of its own, or remove the rows if they are no case
read-too-many-numbers = a header has two or three numbers, and this has more
read-ragged-header = what follows these two numbers is not a whole number
read-header-hint = a case starts with `N M T` (Tempter) or `N M` (Rescue) on one line
read-no-rows = these numbers are read as a header, but no rows follow them
read-no-rows-hint = add the rows, or remove the numbers if they are part of a title
read-size-not-positive = a size must be positive
read-too-large = a side is over the limit of { GROUPED($limit) } for { $problem }
read-size-hint = the header's first two numbers are the rows and the columns
read-negative-time = T must not be negative
read-huge-time = T is over the limit of { GROUPED($limit) }
read-time-hint = T is the second at which the door opens
# Both arguments are names of problems.
read-mixed-problems = a { $case } case in a { $file } file
read-mixed-problems-hint = a case starts with `N M T` (Tempter) or `N M` (Rescue) on one line, and a file holds only one kind

## Rows

read-cut-off = the input ends after { $found } of { n-rows }
read-too-few-rows = the maze has { n-rows }, not { $wanted }
read-too-few-rows-hint = add the missing rows, or correct the header's first number
read-too-many-rows = a row too many: the header gives { n-rows }
read-too-many-rows-hint = remove the row, correct the header's first number, or give the next case a header
read-row-width = the row has { n-blocks }, not { $wanted }
read-row-width-hint = every row is as wide as the header's second number
read-swapped-size-hint = if every row is like this, rows and columns may be swapped: the header gives the rows first
read-empty-cell = an empty cell inside a row
read-shifted-row = an empty cell: this row starts in another column than the first row
read-empty-cell-hint = write `.` in a cell that is floor
read-ambiguous-ellipsis = the row is ambiguous: `…` hides how many dots there were
read-ambiguous-ellipsis-hint = type the dots out, so that the row has { n-blocks }
read-other-prefix = the rows do not all start with the same prefix, such as `//` or `>`
read-other-prefix-hint = give every row the same prefix, or none
read-ragged-hint = with no header, every row is as wide as the first
read-ellipsis-without-header-hint = type the dots out, or give the maze a header

## Symbols

read-unknown-symbol = `{ $symbol }` is not a { $problem } symbol
read-unknown-symbol-with-code = `{ $symbol }` ({ $code }) is not a { $problem } symbol
read-digit = `{ $symbol }` is not a maze symbol
read-digit-hint = digits as costs, as in HDU 1026, are not read: the only cost is a guard `x`, who takes one second more
read-tempter-symbols-hint = a row is due here, of `S` start, `D` door, `X` wall and `.` floor
read-rescue-symbols-hint = a row is due here, of `a` Angel, `r` friend, `x` guard, `#` wall and `.` road
read-tempter-symbol-in-rescue = `{ $symbol }` is a Tempter symbol, but the header has no T
read-rescue-symbol-in-tempter = `{ $symbol }` is a Rescue symbol, but the header has a T
read-second-start = a second start: the first is at { $first }
read-second-door = a second door: the first is at { $first }
read-second-angel = a second Angel: the first is at { $first }
read-no-start = the maze has no start
read-no-door = the maze has no door
read-no-angel = the maze has no Angel
read-exactly-one-hint = a { $problem } maze has exactly one `{ $symbol }`

## Other formats. $format is one of the names, and $legend a list of the entries below them.

read-converted = read as Rescue, from { $format }: { $legend }
read-not-of-dialect = `{ $symbol }` is not a symbol of { $format }
read-second-symbol = a second `{ $symbol }`: the first is at { $first }
read-lacks-symbol = the maze has no `{ $symbol }`
read-dialect-hint = this is taken for { $format }: { $legend }
dialect-own = rows with no header
dialect-grid = a lettered grid
dialect-cs50 = a CS50 maze
dialect-pacman = a Pacman layout
dialect-poj = POJ 2312
dialect-openjudge = OpenJudge 4116
dialect-friend = { $symbols } friend
dialect-angel = { $symbols } Angel
dialect-guard = { $symbols } guard
dialect-wall = { $symbols } wall
dialect-road = { $symbols } road
dialect-space = a space

## Mazes that are recognised but not read

unread-moving-ai = a MovingAI map has no start or goal
unread-matrix = a matrix of 0 and 1 has no start or goal
unread-wall-art = walls drawn between blocks are not read
unread-redraw-hint = write a symbol for each block: `#` wall, `.` road, `r` where to start and `a` the goal
unread-no-ends = the maze has no start and no goal
unread-coordinates = a start and a goal given as numbers are not read
unread-mark-ends-hint = mark them in the maze: `r` and `a` for Rescue, or `S` and `D` for Tempter
unread-digits = a grid of digits is not read: they may be codes for blocks, or costs
unread-other-symbols = this looks like a maze, but no known format has its symbols
unread-pacman-game = this Pacman layout is a game, not a way to one dot
unread-pacman-game-hint = a layout is read if it has exactly one dot, and no ghost `G` or capsule `o`

## A maze that can be read in two ways. $reading and $other are among the choices below.

read-two-readings = the maze can be read in two ways: { $first }, but { $second }
read-answer-with = with { $reading } the answer is { $seconds }
read-no-way-with = with { $reading } there is no way
read-same-answer = read with { $reading }; with { $other } the answer is the same
read-capital-x-hint = write `#` for a wall, or `x` for a guard
read-edges-hint = remove it if it is no part of the maze; otherwise put a header `N M` above the rows
choice-spaces-as-row = this line of spaces as a row
choice-spaces-as-blank = this line of spaces as a blank line
choice-hash-as-blocks = the `# ` before each row as wall and road
choice-hash-as-comment = the `# ` before each row as a comment
choice-indent-as-road = the indent as road
choice-indent-as-margin = the indent as a margin
choice-trailing-as-road = the spaces after the row as road
choice-trailing-as-margin = the spaces after the row as a margin
choice-x-as-guard = `X` as a guard
choice-x-as-wall = `X` as a wall
choice-three-dots = each `…` as three dots
choice-uneven-dots = one `…` as two dots and another as more

## Warnings about an input that is read all the same

read-spaces-as-road = the spaces in the rows are read as road
read-prose = skipped text that is not part of a case
read-prose-lines = skipped text that is not part of a case, up to line { $last }
read-miscounted = the input announces { $announced }, but has { n-cases }; all of those are read
read-after-the-end = ignored a header after `0 0 0`
read-maze-after-the-end = ignored a maze after `0 0 0`
read-after-the-end-hint = `0 0 0` ends the input: remove it to read the cases that follow
read-mixed-walls = the maze mixes `{ $first }` and `{ $second }`, and both are read as a wall
read-mixed-guards = the maze mixes `{ $first }` and `{ $second }`, and both are read as a guard
read-mixed-spelling-hint = Tempter's wall is `X`; Rescue's wall is `#` and its guard is `x`
read-ellipsis = `…` is read as the dots that fill its row
read-ellipsis-hint = blogs turn runs of dots into `…`: type the dots out to be sure
