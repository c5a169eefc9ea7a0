### The English catalogue, in Fluent: https://projectfluent.org/fluent/guide/
###
### A message is a whole sentence or a whole label. Its attributes are shorter forms, for where
### there is less room. GROUPED writes 1262816 as 1,262,816.

## Counted nouns. A message that refers to one passes its own argument on.

n-blocks = { GROUPED($blocks) } { $blocks ->
    [one] block
   *[other] blocks
}
n-cases = { GROUPED($cases) } { $cases ->
    [one] case
   *[other] cases
}
n-guards = { GROUPED($guards) } { $guards ->
    [one] guard
   *[other] guards
}
n-moves = { GROUPED($moves) } { $moves ->
    [one] move
   *[other] moves
}
n-nodes = { GROUPED($nodes) } { $nodes ->
    [one] node
   *[other] nodes
}
n-seconds = { GROUPED($seconds) } { $seconds ->
    [one] second
   *[other] seconds
}
n-steps = { GROUPED($steps) } { $steps ->
    [one] step
   *[other] steps
}

case-of = { $name }  case { $case }/{ $cases }
more-than = more than { $number }
counting = counting
two-sentences = { $first } { $second }
list-comma = ,{ " " }
list-and = { $others } and { $last }
out-of-budget = undecided within the budget

## The problems and their blocks

tempter = Tempter
tempter-in-full = Tempter of the Bone
rescue-in-full = Rescue
rescue = Rescue
block-wall = wall
block-floor = floor
block-start = start
block-door = door
block-road = road
block-guard = guard
block-friend = friend
block-angel = Angel
too-large-for-tempter = the maze is { $rows }x{ $cols }, and Tempter takes at most { $most } blocks a side
no-friend-for-tempter = the maze has no friend to be the dog's start

## What the screen and the pictures share

judge = judge: { $answer }
step-of = step { $step }/{ $total }
counter = { $name } { GROUPED($value) }
