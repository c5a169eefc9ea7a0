### What can be wrong with a lessons.toml.

lessons-hint = the lessons.toml that `mazestep lessons init` writes explains every key
lesson-stray-key = `{ $key }` is outside any [[lesson]]
lesson-unknown-name = `{ $name }` is not one of { $names }
lesson-faulty-rule = in `{ $text }`, { $words }
lesson-has-no-file = there is no file `{ $name }` in this folder
lesson-case-zero = cases count from 1
lesson-has-no-case = there is no case { $case }: `{ $name }` has { n-cases }
lesson-maze-is-faulty = the maze cannot be read: { $fault }
lesson-step-too-late = the run ends before step { $step }; `mazestep stats` counts its steps
lesson-second-lead = `{ $name }` is a second panel to take the side of the screen; only one can
stop-has-no-words = missing field `say`: a stop needs `say` or `ask`
stop-answer-without-question = this stop has no `ask`, so its `choices`, `play` or `beat` is not used
stop-why-on-right = `why` is shown only for a wrong choice; the words for the right one go in `say`
stop-faulty-choices = expected 2 to 9 choices, of which exactly one has `right = true`
stop-answered-twice = a stop takes only one of `choices`, `play` and `beat`
stop-idle-key = this key changes nothing in { $problem }
stop-idle-for-strategy = this key changes nothing under this strategy
lesson-unknown-language = `{ $tag }` is not one of the languages: { $tags }
lessons-warning = warning: { $message }

## A program's trace

lesson-faulty-trace = `{ $name }` cannot be shown: { $why }
trace-faulty-line = its line { $line } is not as `mazestep watch --json` writes it
trace-of-other-maze = it was recorded on another maze than the lesson's

## Recording a stop

record-built-in = The built-in course cannot be changed. Copy it with `mazestep lessons init FOLDER`, and open that folder.
record-live-trace = To show a program in a lesson, save its trace with `mazestep watch --json`, and give the lesson a `trace`.
record-unsaved-maze = A lesson needs its maze in a file. Press e and then w to save it.
record-typed-beside = A stop keeps typed rules only on the left side. Switch them off on the right.
record-not-toml = it has a fault, which `mazestep lessons check` shows
record-unsure-encoding = its encoding is uncertain; save it as UTF-8
record-name-is-not-text = the name of the maze's file is not text

## A text that is valid in two encodings


## The TOML reader's messages

toml-unknown-key = unknown field { $key }, expected one of { $keys }
toml-missing-key = missing field { $key }
toml-duplicate-key = { $message }
toml-wrong-value = invalid value: { $found }, expected { $expected }
toml-open-quote = this text has no closing { $quote }
toml-full-width = `{ $sign }` is not a sign of TOML: write `{ $meant }`
toml-strange-space = { $kind ->
    [no-break] this is a no-break space ({ $code }): write an ordinary space
    [full-width] this is a full-width space ({ $code }): write an ordinary space
    [invisible] there is an invisible character here ({ $code }): delete it
   *[other] this is a space that TOML does not take ({ $code }): write an ordinary space
}
toml-syntax = { $message }
expected-text = text in quotes
expected-boolean = true or false
expected-list = a list in square brackets
expected-words = expected text in quotes, or a table such as { "{" } en = "Look", zh = "看" { "}" }
expected-number = a whole number
expected-lesson = a [[lesson]] table
expected-stop = a stop, such as { "{" } step = 4, say = "Look" { "}" }
expected-play = expected true, or a topic such as "cuts"
expected-choice = a choice, such as { "{" } text = "Yes", right = true { "}" }
expected-prune = expected rules, such as "parity,distance"
expected-rule = expected a condition in quotes, such as "room < secs", or a list of them
expected-view = expected a list of panels, such as ["tree", "rules"]
expected-overlay = expected a rule's name, such as "parity"
