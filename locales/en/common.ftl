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
n-seconds = { GROUPED($seconds) } { $seconds ->
    [one] second
   *[other] seconds
}
n-steps = { GROUPED($steps) } { $steps ->
    [one] step
   *[other] steps
}

case-of = { $name }  case { $case }/{ $cases }
