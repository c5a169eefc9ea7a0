### What can be wrong with a lessons.toml.

lessons-hint = the lessons.toml that `mazestep lessons init` writes explains every key
lessons-too-large = over the limit of 4 MiB
lesson-stray-key = `{ $key }` is outside any [[lesson]]
lesson-unknown-name = `{ $name }` is not one of { $names }
lesson-faulty-rule = in `{ $text }`, { $words }
lesson-has-no-file = there is no file `{ $name }` in this folder
lesson-case-zero = cases count from 1
lesson-has-no-case = there is no case { $case }: `{ $name }` has { n-cases }
lesson-maze-is-faulty = the maze cannot be read: { $fault }
lesson-step-too-late = the run ends before step { $step }; `mazestep stats` counts its steps

## A text that is valid in two encodings

lessons-may-be-gbk = warning: { $name }:{ $line }: read as UTF-8, `{ $utf8 }`, but it could be GBK, `{ $gbk }`; { lessons-encoding-hint }
lessons-may-be-utf8 = warning: { $name }:{ $line }: read as GBK, `{ $gbk }`, but it could be UTF-8, `{ $utf8 }`; { lessons-encoding-hint }
lessons-encoding-hint = to settle it, save the file as UTF-8 with a byte order mark (BOM)

## The ends of the TOML reader's messages

expected-number = a whole number
expected-lesson = a [[lesson]] table
expected-stop = a stop, such as { "{" } step = 4, say = "Look" { "}" }
expected-prune = expected rules, such as "parity,distance"
expected-rule = expected a condition in quotes, such as "room < secs", or a list of them
expected-view = expected a list of panels, such as ["tree", "rules"]
expected-overlay = expected a rule's name, such as "parity"
