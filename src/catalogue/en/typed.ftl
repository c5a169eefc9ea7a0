### Typed rules: their faults, their cuts, the prompt and the verdict.

typed-name = rule { $key }
typed-too-many = at most four rules can be typed; join some with `||`

## Faults, each with its hint

flaw-empty = the rule is empty
    .hint = give a condition, such as `room < secs`
flaw-operand-due = a number or a name is missing here
    .hint = each sign needs something on both sides, as in `room < secs`
flaw-operator-due = a sign is missing before this
    .hint = write `2 * dist` for a product, and join conditions with `&&` or `||`
flaw-never-opened = this bracket closes nothing
    .hint = remove it, or add a `(`
flaw-never-closed = this bracket is never closed
    .hint = add a `)`
flaw-chained-comparison = C and Python read a chain of comparisons differently
    .hint = for `a < b < c`, write `a < b && b < c`
flaw-unclear-not = C negates only the first term here, and Python all of it
    .hint = write `not (a > b)`, or `(not a) > b`
flaw-call-without-brackets = this function needs brackets
    .hint = write `abs(a)`, `min(a, b)` or `max(a, b)`
flaw-wrong-arguments = this function has the wrong number of values
    .hint = `abs` takes one, and `min` and `max` two or more
flaw-too-long = the rule is longer than { $most } characters
    .hint = split it into several rules
flaw-too-deep = the rule is more than { $most } levels deep
    .hint = use fewer brackets and signs in a row
flaw-fraction = only whole numbers can be used
    .hint = multiply both sides instead, as in `2 * room < 3 * secs`
flaw-octal = C reads a number that starts with 0 as octal
    .hint = leave the 0 out
flaw-huge-number = this number is too large
    .hint = the largest is { $most }
flaw-unknown-name = there is no name `{ $name }`
flaw-unknown-sign = there is no sign `{ $sign }`
flaw-with-hint = { $message }; { $hint }

hint-instead = did you mean `{ $meant }`?
hint-secs = a rule sees only the present: `secs` is the seconds to go
hint-names = the names are { $names }
hint-only-condition = give only the condition, such as `room < secs`
hint-bitwise-and = did you mean `&&`? For `a & 1`, write `a % 2`
hint-signs = the signs are + - * / % < <= > >= == != && || ! ( )

glitch-by-zero = it divides by zero
glitch-overflow = a number grows too large

## Narration

lead-wrong-cut = WRONG CUT.
lead-wrong-answer = WRONG ANSWER.
typed-cuts = Rule { $key }: { $why }.
typed-cuts-wrongly = Rule { $key }: { $why }. Yet a walk from here reaches the door on time.
typed-holds = { $formula } holds, as { $numbers }
typed-always-holds = { $formula } always holds
typed-measure = rule { $key } reads { $numbers }
typed-has-no-value = Rule { $key } cannot cut here: { $why }.
    .short = rule{ $key }
    .shorter = !{ $key }
walk-give-up-wrongly = The search ends with NO, but the judge says YES: { $by_memo ->
    [true] wrong cuts have lost
   *[false] a typed rule has cut
} every walk that works.
walk-give-up-unchecked = The search ends with NO, after { n-nodes }. Whether that is right is not known.
counter-wrong = wrong cuts
counter-wrong-at-least = wrong cuts: at least
    .short = wrong
    .shorter = !!
no-wrong-cut = No cut of this run is wrong. Another maze may tell otherwise: u gives the verdict on a typed rule.
no-wrong-cut-yet = No later wrong cut is known, but not every cut has been checked.

switched-away = { $rule } removed
switched-by-edit = { $rule } changed
switched-wrongly = { $culprit } cuts a walk that works{ $loses_answer ->
    [true] , and the search says NO where the judge says YES
   *[false] { "" }
}: press w.
switched-with-glitches = At { n-nodes } it divides by zero or overflows, and does not cut.

## The overlay of wasted work

hope-hidden = Overlay hopeless: hidden while asking.
hope-unknown = Overlay hopeless: not decided for this walk.
hope-alive = Overlay hopeless: this walk can still work.
hope-fulfilled = Overlay hopeless: this walk works.
hope-gone-here = Hopeless since second { $second }, on { $block }.
hope-gone = Hopeless since second { $second }, on { $block }, where no rule noticed: { n-nodes } wasted.

## Savings

savings-perfect = perfect
savings-typed = { $key }: { $formula }

## The prompt

draft-title = Names, at this step
draft-label = Rule { $key }: cut if
draft-blank = Type a condition as in C, such as dist > secs
draft-blank-removes = Enter removes rule { $key }.
draft-holds = { $numbers } holds: he is cut here.
draft-holds-second = { $numbers } holds here, but { $other } cuts first.
draft-holds-untested = { $numbers } holds, but no rule is tested on the door or with no time left.
draft-does-not-hold = { $numbers } does not hold here.
draft-no-value = { $numbers } does not cut here: { $why }.
draft-names-left-out = { $names } more
typed-not-kept = The lesson's own rules leave no room for all of yours. In the prompt, Tab recalls them.

# At most 21 cells each.
name-secs = seconds to go
name-dist = moves away, no walls
name-route = moves away, or 9999
name-standing = blocks not sunk
name-room = blocks he can reach
name-exits = ways on for the dog
name-door-exits = ways into the door
name-ends = dead ends in the room
name-same = room of his colour
name-other = room, other colour
name-rows = the maze's height
name-cols = the maze's width

## The verdict on screen

safety-mark-testing = testing
safety-mark-unsafe = unsafe
safety-mark-tested = tested
safety-testing = Rule { $key } is being tried on other mazes.
safety-unsafe = Rule { $key } is unsafe: press u for a { $rows }x{ $cols } maze that it gets wrong.
safety-unsafe-only-here = Rule { $key } is unsafe, as this maze shows. No other counterexample was found up to 6x6.
safety-tested = No counterexample to rule { $key } was found up to 6x6, which is no proof. Its score is { GROUPED($with_rule) } nodes; all five get { GROUPED($all) }, and perfect { GROUPED($perfect) }.
safety-glitch = On some mazes { $why }, and there it does not cut.
counterexample = counterexample { $number }
counterexample-opened = The smallest maze found that this rule gets wrong. Esc goes back.
leave-editor-for-counterexample = Leave the editor first to open the counterexample.

## mazestep rule

rule-trying = trying the rule
rule-unsafe = Unsafe: { $formula }
rule-unsafe-maze = The smallest maze found whose answer it changes from YES to NO:
rule-unsafe-why = It cuts at the start, as { $numbers }, and loses this walk:
rule-watch = To watch it:
rule-no-counterexample = No counterexample: { $formula }
rule-tried-small = It was tried on every maze of up to 16 blocks in the judges' range, or its mirror image, with every T that works ({ GROUPED($small) } cases), and on { GROUPED($larger) } seeded cases up to 6x6 with long, winding and block-filling walks. That is no proof: can you give one?
rule-score = Score: nodes visited over { $mazes } hard mazes. Fewer is better.
rule-score-ordinary = Score: nodes visited over { $mazes } ordinary mazes, without this rule and with it.
rule-over-none = on top of no rule
rule-over-classic = on top of the pair
rule-saves = -> { $with }, which saves { $percent }%
rule-score-classic = the classic pair
rule-score-all = all five
rule-score-with-rule = all five and this rule
rule-score-gap = It closes { $percent }% of the gap between all five and perfect.
rule-not-saved = There is no counterexample to save.
stats-typed = rule { $key }: { $formula }
stats-glitches = rule { $key } undefined
stats-undecided = undecided
stats-wrong-answer = WRONG ANSWER: this search ends with NO, but the judge says YES.
trace-lost-walk = { $words } Lost: { $walk }
