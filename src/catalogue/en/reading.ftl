### What the reader of mazes says about an input. A message's `.hint` says what to do about it.

n-rows = { GROUPED($rows) } { $rows ->
    [one] row
   *[other] rows
}

## The frame of a message

read-error-label = error
read-warning-label = warning
read-hint-label = help
read-in-case = case { $case }: { $message }
read-in-text = { $message }
    .hint = { $hint }
read-guessed-encoding = the text is not UTF-8 and was taken for { $encoding }: if the line looks wrong, save it as UTF-8
# The warning starts with its line and column.
read-warning = warning: { $name }:{ $warning }
read-warning-with-hint = warning: { $name }:{ $warning } ({ $hint })
read-only-warning = Warning: { $name }:{ $warning }
read-one-of-many-warnings = Warning: { $name }:{ $warning } (and { $more } more, which `mazestep judge` shows)

## The input as a whole

read-unreadable = the input cannot be read: { $error }
    .hint = check that it is a file that you may read
read-binary = a NUL byte: this is binary data, not text
    .hint = save the maze as plain text, or a spreadsheet as CSV (UTF-16 needs its byte order mark)
read-line-too-long = the line is over the limit of 32 MiB
    .hint = put each row on a line of its own
read-endless = the text goes on and on with no maze in it
    .hint = at most a million lines, or 32 MiB, may lie between two rows
read-no-case = found no maze in this text
    .hint = { read-header-hint }
read-ends-too-soon = this `0 0 0` ends the input before its first case, on line { $line }
    .hint = { read-after-the-end-hint }

## Headers

read-header-due = a header is due, but this is a row of a maze
    .hint = { read-header-hint }
read-hidden-rows = these look like rows of a maze, but the text around them hides the case
    .hint = put the header and each row on a line of its own, or remove the rows if they are no case
read-blocks-in-cells = a table with a block in each cell is not read
    .hint = remove the bars and the line of dashes, and write `.` for an empty cell
read-too-many-numbers = a header has two or three numbers, and this has more
    .hint = { read-header-hint }
read-ragged-header = what follows these two numbers is not a whole number
    .hint = { read-header-hint }
read-header-hint = a case starts with `N M T` (Tempter) or `N M` (Rescue) on one line
read-no-rows = these numbers are read as a header, but no rows follow them
    .hint = add the rows, or remove the numbers if they are part of a title
read-size-not-positive = a size must be positive
    .hint = { read-size-hint }
read-too-large = a side is over the limit of { GROUPED($limit) } for { $problem }
    .hint = { read-size-hint }
read-size-hint = the header's first two numbers are the rows and the columns
read-negative-time = T must not be negative
    .hint = { read-time-hint }
read-huge-time = T is over the limit of { GROUPED($limit) }
    .hint = { read-time-hint }
read-time-hint = T is the second at which the door opens
# Both arguments are names of problems.
read-mixed-problems = a { $case } case in a { $file } file
    .hint = a case starts with `N M T` (Tempter) or `N M` (Rescue) on one line, and a file holds only one kind

## Rows

read-cut-off = the input ends after { $found } of { n-rows }
    .hint = { read-too-few-rows-hint }
read-too-few-rows = the maze has { n-rows }, not { $wanted }
    .hint = { read-too-few-rows-hint }
read-too-few-rows-hint = add the missing rows, or correct the header's first number
read-too-many-rows = a row too many: the header gives { n-rows }
    .hint = remove the row, correct the header's first number, or give the next case a header
read-row-width = the row has { n-blocks }, not { $wanted }
    .hint = { $is_swapped ->
        [true] if every row is like this, rows and columns may be swapped: the header gives the rows first
       *[false] every row is as wide as the header's second number
    }
read-empty-cell = an empty cell inside a row
    .hint = { read-empty-cell-hint }
read-shifted-row = an empty cell: this row starts in another column than the first row
    .hint = { read-empty-cell-hint }
read-empty-cell-hint = write `.` in a cell that is floor
read-ambiguous-ellipsis = the row is ambiguous: `…` hides how many dots there were
    .hint = type the dots out, so that the row has { n-blocks }
read-other-prefix = the rows do not all start with the same prefix, such as `//` or `>`
    .hint = give every row the same prefix, or none
read-ragged = the row has { n-blocks }, not { $wanted }
    .hint = with no header, every row is as wide as the first
read-text-beside-row = this text shares its line with a row of the maze
    .hint = remove it, or move it away from the maze
read-ellipsis-without-header = the row is ambiguous: `…` hides how many dots there were
    .hint = type the dots out, or give the maze a header

## Symbols

read-unknown-symbol = `{ $symbol }` is not a { $problem } symbol
    .hint = { read-symbols-hint }
read-unknown-symbol-with-code = `{ $symbol }` ({ $code }) is not a { $problem } symbol
    .hint = { read-symbols-hint }
read-digit = `{ $symbol }` is not a maze symbol
    .hint = digits as costs, as in HDU 1026, are not read: the only cost is a guard `x`, who takes one second more
read-symbols-hint = { $is_tempter ->
    [true] a row is due here, of `S` start, `D` door, `X` wall and `.` floor
   *[false] a row is due here, of `a` Angel, `r` friend, `x` guard, `#` wall and `.` road
}
read-tempter-symbol-in-rescue = `{ $symbol }` is a Tempter symbol, but the header has no T
    .hint = { read-header-hint }
read-rescue-symbol-in-tempter = `{ $symbol }` is a Rescue symbol, but the header has a T
    .hint = { read-header-hint }
read-second-end = { $symbol ->
        [S] a second start: the first is at { $first }
        [D] a second door: the first is at { $first }
       *[a] a second Angel: the first is at { $first }
    }
    .hint = { read-exactly-one-hint }
read-missing-end = { $symbol ->
        [S] the maze has no start
        [D] the maze has no door
       *[a] the maze has no Angel
    }
    .hint = { read-exactly-one-hint }
read-exactly-one-hint = a { $problem } maze has exactly one `{ $symbol }`

## Other formats. $format is one of the names, and $legend a list of the entries below them.

read-converted = read as Rescue, from { $format }: { $legend }
read-not-of-dialect = `{ $symbol }` is not a symbol of { $format }
read-second-symbol = a second `{ $symbol }`: the first is at { $first }
read-lacks-symbol = the maze has no `{ $symbol }`
read-in-dialect = { $message }
    .hint = this is taken for { $format }: { $legend }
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

unsupported-moving-ai = a MovingAI map has no start or goal
    .hint = { unsupported-redraw-hint }
unsupported-matrix = a matrix of 0 and 1 has no start or goal
    .hint = { unsupported-redraw-hint }
unsupported-wall-art = walls drawn between blocks are not read
    .hint = { unsupported-redraw-hint }
unsupported-redraw-hint = write a symbol for each block: `#` wall, `.` road, `r` where to start and `a` the goal
unsupported-no-ends = the maze has no start and no goal
    .hint = { unsupported-mark-ends-hint }
unsupported-coordinates = a start and a goal given as numbers are not read
    .hint = { unsupported-mark-ends-hint }
unsupported-mark-ends-hint = mark them in the maze: `r` and `a` for Rescue, or `S` and `D` for Tempter
unsupported-digits = a grid of digits is not read: they may be codes for blocks, or costs
    .hint = { unsupported-redraw-hint }
unsupported-other-symbols = this looks like a maze, but no known format has its symbols
    .hint = { unsupported-redraw-hint }
unsupported-pacman-game = this Pacman layout is a game, not a way to one dot
    .hint = a layout is read if it has exactly one dot, and no ghost `G` or capsule `o`

## A maze that can be read in two ways. Each `ambiguous-` message names both, the literal one first.

read-two-readings = the maze can be read in two ways: { $first }, but { $second }
    .hint = { $hint }
read-answer-with = with { $reading } the answer is { $seconds }
read-no-way-with = with { $reading } there is no way
read-same-answer = read with { $reading }; with { $other } the answer is the same
read-edges-hint = remove it if it is no part of the maze; otherwise put a header `N M` above the rows
ambiguous-line-of-spaces = this line of spaces as a row
    .other = this line of spaces as a blank line
    .hint = { read-edges-hint }
ambiguous-hash = the `# ` before each row as wall and road
    .other = the `# ` before each row as a comment
    .hint = { read-edges-hint }
ambiguous-indent = the indent as road
    .other = the indent as a margin
    .hint = { read-edges-hint }
ambiguous-trailing-spaces = the spaces after the row as road
    .other = the spaces after the row as a margin
    .hint = { read-edges-hint }
ambiguous-spacing = every space as road
    .other = the even spacing as gaps between blocks
    .hint = write `.` for each block of road
ambiguous-capital-x = `X` as a guard
    .other = `X` as a wall
    .hint = write `#` for a wall, or `x` for a guard
ambiguous-ellipses = each `…` as three dots
    .other = one `…` as two dots and another as more
    .hint = { read-ellipsis-hint }

## Warnings about an input that is read all the same

read-spaces-as-road = the spaces in the rows are read as road
read-prose = skipped text that is not part of a case
read-prose-lines = skipped text that is not part of a case, up to line { $last }
read-miscounted = the input announces { $announced }, but has { n-cases }; all of those are read
read-after-the-end = ignored a header after `0 0 0`
    .hint = { read-after-the-end-hint }
read-maze-after-the-end = ignored a maze after `0 0 0`
    .hint = { read-after-the-end-hint }
read-after-the-end-hint = `0 0 0` ends the input: remove it to read the cases that follow
read-mixed-spelling = { $is_tempter ->
        [true] the maze mixes `{ $first }` and `{ $second }`, and both are read as a wall
       *[false] the maze mixes `{ $first }` and `{ $second }`, and both are read as a guard
    }
    .hint = Tempter's wall is `X`; Rescue's wall is `#` and its guard is `x`
read-ellipsis = `…` is read as the dots that fill its row
    .hint = { read-ellipsis-hint }
read-ellipsis-hint = blogs turn runs of dots into `…`: type the dots out to be sure
