### The pages that `export` makes of a course.

# As HTML writes this language.
language-tag = en
handout-built-in = Learning to prune

## The class

page-advice = Open a lesson. Step with the arrow keys or the buttons, or tap the picture. The page keys go from stop to stop.
page-needs-script = The lessons need JavaScript. Open this file in a web browser, and not in a preview.
page-lessons = Lessons
page-back = Back
page-forward = Step
page-previous-stop = Previous stop
page-next-stop = Next stop
page-stops = Stops
page-slider = Place in the lesson
page-sample = This run has { n-steps }. The page keeps a sample of { GROUPED($frames) }, with every stop.
page-sample-of-beginning = This run has more than { n-steps }. The page keeps a sample of { GROUPED($frames) } of those, with every stop.

## The worksheet

sheet-name = Name:
sheet-answers = Answers: { $title }
sheet-trace-walk = Trace this search from { $start }, trying { $order }. Write each second on its block, and cross it out when the block rises. Go on in a second maze when the first is full.
sheet-trace-wave = Trace this search from { $start }, queueing right, down, left, up. Write on each block the second at which it is reached.
sheet-trace-rounds = The limit starts at 0, and rises by 1 after each round that fails.
sheet-order-ties = { $first }, and otherwise { $ways }
sheet-order-farthest = the block farthest from the goal first
sheet-order-nearest = the block nearest to the goal first
sheet-order-fewest-exits = the block with the fewest ways on first
sheet-trace-program = Trace this program. Write each second on its block.
sheet-first-steps = The run is long, so stop after { n-steps }.
sheet-too-large = This maze is too large to trace by hand.
sheet-answer = The search answers:
slide-choice = [{ $key }] { $text }
sheet-after-entries = Go to where { $steps } of the entries have left the queue.
sheet-on-block = Go to where the search is on { $block } at second { $second }.
sheet-work = { $is_walk ->
    [true] Nodes visited:
   *[false] Nodes expanded:
}
sheet-at-step = At step { GROUPED($step) }:  { $counters }
