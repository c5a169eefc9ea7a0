### The text of --help, the manual page and the completions.
###
### `src/cli/help.rs` makes the keys from names: help-COMMAND says what a command does,
### help-COMMAND-ARGUMENT describes an argument, and help-COMMAND-examples ends the help.
### An argument with no message of its own takes help-flag-ARGUMENT.

## Arguments that several commands share

help-flag-file = Judge input for either problem [default: standard input]
help-flag-problem = Read the maze under this problem's rules [default: as detected]
help-flag-case = Take this case of the file, counting from 1
help-flag-time = Tempter: the second at which the door opens [default: as in the file]
help-flag-prune = Tempter: none, all, or a list of parity, count, distance, route, room [default: parity,distance]
help-flag-rule = Tempter: also cut where this condition holds, such as "room - ends < secs"; up to four times. `mazestep rule --help` lists the names
help-flag-strategy = Rescue: how to search. naive is wrong on purpose; dfs and deepening take up to 32 blocks a side [default: delay]
help-flag-from = Rescue: where a wave begins [default: friends]
help-flag-bound = Rescue, with dfs or deepening: cut by the best so far, or by that and the distance to go [default: none]
help-flag-order = The order of a depth-first search's moves: four letters such as lrud, or fewest-exits, nearest or farthest [default: lrud in Tempter, rdlu in Rescue]
help-flag-memo = What a depth-first search remembers. Tempter: room, or second, which is wrong on purpose. Rescue: soonest [default: none]
help-flag-mirror = Tempter: cut a move that mirrors an earlier one
help-flag-lang = The language of all that is read by people [default: MAZESTEP_LANG, or else the system's]
help-flag-timeout = How long to try each Tempter case larger than 12x12

## mazestep, with no command

help-mazestep = Step through the searches of Tempter of the Bone and Rescue, with exact judge answers
help-mazestep-paths = Maze files or folders, or - for standard input [default: the built-in lessons]
help-mazestep-step = Open at this step
help-mazestep-lesson = Open this lesson
help-flag-theme = Colours; light suits a projector [default: dark, or mono if NO_COLOR is set]
help-flag-ascii = Draw only ASCII characters
help-flag-still = Show each step at once, with no movement
help-mazestep-quiz = Hide the answers, and ask for predictions
help-mazestep-present = Open the first lesson, and run the whole class with the two page keys
help-mazestep-examples =
    Examples:
      mazestep                              Browse the built-in lessons
      mazestep maze.txt                     Step through a file's first case
      mazestep maze.txt --case 2 --step 5   Open at a step
      mazestep my-mazes --theme light       Browse a folder, on a projector
      mazestep --present --theme light      Teach with a clicker
      mazestep judge maze.txt               Print the judge's answers

    On screen, ? lists the keys. `mazestep COMMAND --help` has examples for each command.

    Exit codes: 0 done; 1 bad input, or `check` or `rule` found a failure; 2 bad usage; 3 undecided within --timeout.

## mazestep play

help-play = Do the search yourself: walk the dog, or be the queue
help-play-file = The mazes to play; without it, fresh ones without end
help-play-topic = The idea that the fresh mazes practise; cuts if not given
help-play-seed = The same number gives the same mazes
help-play-examples =
    Examples:
      mazestep play
      mazestep play --topic queue
      mazestep play maze.txt --case 2

## mazestep progress

help-progress = List the lessons, and which of them you have done
help-progress-dir = A folder with a course; without it, the built-in one
help-progress-json = Print a line of JSON for each lesson
help-progress-reset = Forget what has been done, in every course; typed rules stay
help-progress-examples =
    Examples:
      mazestep progress
      mazestep progress my-course --json

## mazestep judge

help-judge = Print the judge's answer for every case
help-judge-files = Judge input for either problem, or a folder of it [default: standard input]
help-judge-path = Print a route under each answer that has one
help-judge-examples =
    Examples:
      mazestep judge maze.txt
      mazestep judge my-mazes
      mazestep judge --path < maze.txt
      mazestep judge maze.txt --as tempter --time 14

## mazestep trace

help-trace = Print the steps of one case, a narrated line each
help-trace-json = Print JSON Lines, with step, event, row, col, second, rule (on a cut), say and more
help-trace-limit = Print at most this many steps
help-trace-step = Start at this step
help-trace-examples =
    Examples:
      mazestep trace maze.txt --case 2
      mazestep trace maze.txt --prune none --limit 20
      mazestep trace prison.txt --strategy naive --json

## mazestep stats

help-stats = Print the counters of each case's search
help-stats-compare = Compare no rule, each rule alone, the chosen set and all; or the four strategies
help-stats-json = Print a JSON object for each case, or for each row of the comparison
help-stats-limit = Stop counting a run at this many steps
help-stats-examples =
    Examples:
      mazestep stats maze.txt
      mazestep stats maze.txt --compare
      mazestep stats maze.txt --prune all --json

## mazestep rule

help-rule = Look for a maze whose answer a pruning rule of your own changes, and score the rule
help-rule-expr = A condition as in C, in quotes; the rule cuts where it is not 0
help-rule-json = Print a JSON object, with rule, counterexample and entered
help-rule-save = Write the counterexample to this file
help-rule-force = Let --save replace a file that exists
help-rule-examples =
    Examples:
      mazestep rule "room - ends < secs"
      mazestep rule "dist >= secs" --save lost.txt

    A rule has whole numbers, + - * / %, comparisons, && || ! (or and, or, not), brackets,
    abs, min, max, and these names:
      secs               Seconds to go
      dist, route        Moves to the door: ignoring walls; over standing blocks, or 9999
      standing, room     Standing blocks; those of them that the dog can reach
      exits, door_exits  Standing neighbours of the dog; of the door
      ends               Dead ends in the room
      same, other        Blocks in the room of the dog's checkerboard colour; of the other
      rows, cols         The maze's size

    Exit codes: 0 no counterexample; 1 unsafe; 2 the rule is faulty.

## mazestep gen

help-gen = Make random judge input; the same seed gives the same bytes everywhere
help-gen-problem = The problem to make cases of
help-gen-size = Rows and columns [default: 6x6 for tempter, 12x16 for rescue]
help-gen-cases = How many cases
help-gen-seed = Another seed gives other mazes
help-gen-walls = The percentage of walls [default: 20, or 45 for corridors]
help-gen-guards = Rescue: the percentage of guards [default: 10, or what the walls leave]
help-gen-friends = Rescue: how many friends [default: 1]
help-gen-time = Tempter: the second at which the door opens [default: random]
help-gen-style = Walls anywhere, or winding corridors
help-gen-answer = Make only cases with this answer; for rescue, yes means that Angel is reached
help-gen-min_blocks = Keep only mazes whose search, under the flags that set it, visits at least this many nodes
help-gen-max_blocks = Keep only mazes whose search visits at most this many nodes
help-gen-examples =
    Examples:
      mazestep gen tempter --cases 5 --answer yes
      mazestep gen tempter --size 4x4 --answer no --min-blocks 10 --max-blocks 30
      mazestep gen rescue --size 41x41 --style corridors --seed 7
      mazestep gen rescue --size 200x200 --guards 5 --friends 3 | mazestep

## mazestep check

help-check = Test a solution, shrink the input that it fails on, and name its mistake
help-check-problem = tempter or 1010, rescue or 1242. If the source comes first, its answers show the problem
help-check-command = A C, C++, Python or Java file; or after --, a program and its arguments, run with no shell
help-flag-limit = The processor time that each run may take
help-flag-inputs = Another seed gives other random inputs
help-check-save = Where to save the failing input [default: PROBLEM-failure-1.txt, in place of the last one]
help-check-force = Let --save replace a file that exists
help-check-json = Print the result as one line of JSON, and save the input only with --save
help-check-examples =
    Examples:
      mazestep check solution.cpp
      mazestep check rescue --timeout 5 solution.py
      mazestep check rescue --save failure.txt -- java Main

    On Linux, a source is confined to its own folder. A command after -- runs with your rights.

## mazestep watch

help-watch = Check your program at each save, and step through its search to the first wrong step
help-watch-paths = The problem, if the program does not show it: tempter or 1010, rescue or 1242. A C, C++, Python or Java file, unless a command follows. A file of mazes [default: the smallest input that it fails on]
help-watch-command = A program that prints `mazestep ROW COL SECOND` to standard error at each step
help-watch-case = The case of the file to show [default: the first that it gets wrong]
help-watch-json = Print the steps as JSON Lines, in place of the viewer
help-watch-examples =
    Examples:
      mazestep watch solution.cpp
      mazestep watch rescue solution.py prison.txt
      mazestep watch rescue prison.txt -- java Main

    On Linux, a source is confined to its own folder. A command after -- runs with your rights.

## mazestep mark

help-mark = Test a whole class's solutions, and list their commonest mistakes
help-mark-paths = tempter or rescue [default: both], and then the class: a folder or a zip, as it was downloaded
help-mark-force = Let the sheet and the reports replace files that are not an earlier marking's
help-mark-unconfined = Run the submissions with your own rights, where they cannot be confined
help-mark-csv = Also write the marks as a spreadsheet
help-mark-json = Print a line of JSON for each student, in place of the table
help-mark-reports = Write a report and the failing input for each student into this folder
help-mark-examples =
    Examples:
      mazestep mark submissions.zip
      mazestep mark rescue homework --csv marks.csv --reports reports

    Each submission is confined: it reads only the system and its own files, and writes only in a private folder.

## mazestep code

help-code = Print a whole C++ or Python solution, which searches as the viewer does
help-code-problem = The problem to solve
help-code-language = The language to write it in
help-code-prune = Tempter's rules: none, all, or a list such as parity,route [default: parity,distance]
help-code-examples =
    Examples:
      mazestep code tempter --prune all > tempter.cpp
      mazestep code rescue --strategy dijkstra --language python

## mazestep export

help-export = Draw a step or a run as a picture, or hand out a course as a web page or a worksheet
help-export-file = A maze file, or a course's folder [default: standard input; for a page or a lesson with nothing piped in, the built-in course]
help-export-output = What to write: .svg or .png for one step, .gif for a range, .html for a page
help-export-force = Replace OUT even if it is not an unchanged export of the same kind
help-export-worksheet = Make the page a worksheet to print, with its answers on pages of their own
help-export-answers = Write the worksheet's answers to this page instead
help-export-no_answers = Leave the answers out of the worksheet
help-export-slides = Draw every page of the lessons, into OUT with -1, -2 and so on before its ending
help-export-lesson = Only these lessons, such as 3 or 1-15,20
help-export-stop = Draw this stop of the lesson, with its words
help-export-step = The step to draw, or a GIF's first step, which --from N names too [default: 0, or where the lesson opens]
help-export-to = A GIF's last step [default: the end of the run]
help-export-frames = A GIF has at most this many frames, 200 at the most; a longer range is sampled evenly
help-export-fps = A GIF's frames a second [default: 2, or 10 if it is sampled]
help-export-overlay = Draw this rule's proof over the maze, or the part of the walk that is hopeless
help-export-tree = Draw the search tree beside a Tempter maze
help-export-theme = Colours [default: dark for a picture, light for a page]
help-export-quiz = Hide the judge's answer and the number of steps. A stop shows only its question, and a page asks for predictions
help-export-examples =
    Examples:
      mazestep export maze.txt --case 2 --step 5 -o cut.svg
      mazestep export maze.txt --theme light -o run.gif
      mazestep export prison.txt --step 10 --to 40 --fps 5 -o part.gif
      mazestep export --lesson 5 --stop 1 --theme light -o slide.png
      mazestep export my-course -o class.html
      mazestep export maze.txt --worksheet -o sheet.html

## mazestep lessons

help-lessons = Start or check a folder of your own lessons
help-lessons-examples =
    Examples:
      mazestep lessons init my-course
      mazestep lessons check my-course
      mazestep my-course

help-lessons-init = Copy the built-in lessons into a folder, as a starting point
help-lessons-init-dir = The folder, which is made if need be; no file is overwritten
help-lessons-init-examples = { help-lessons-examples }

help-lessons-check = Report the faults of a folder's lessons.toml and of its mazes, by line
help-lessons-check-dir = The folder that holds lessons.toml
help-lessons-check-examples = { help-lessons-examples }

## mazestep completions

help-completions = Print a script that completes mazestep's commands and flags
help-completions-shell = The shell to write it for
help-completions-examples =
    Examples:
      mazestep completions bash > ~/.local/share/bash-completion/completions/mazestep
      mazestep completions fish > ~/.config/fish/completions/mazestep.fish

## mazestep man

help-man = Print the manual page
help-man-examples =
    Examples:
      mazestep man > mazestep.1
      man ./mazestep.1
