### Reading, listing and saving files.

## Why a file or a folder cannot be used. Each follows its name and a colon.

file-is-folder = this is a folder, and a file is needed
file-too-large = over the viewer's limit of 256 MiB; `judge` has no limit
file-too-many-cases = the viewer takes at most { n-cases }; `judge` has no limit
file-too-many-entries = over { GROUPED($entries) } entries, so some subfolders are not listed
file-exists = the file exists, so nothing was copied; name a new folder

## Why saving failed

file-not-regular = that is not a regular file
file-read-only = the file is read-only, or is not a regular file
file-just-changed = the file changed just now; save again

## Questions before saving

file-replace = { $name } exists, and all that it holds will be lost. Replace it?
file-overwrite = Overwrite { $name }?
file-overwrite-keeping = { $others ->
    [one] Overwrite { $name }, keeping its { GROUPED($others) } other case?
   *[other] Overwrite { $name }, keeping its { GROUPED($others) } other cases?
}
file-warning-and-question = { $warning } { $question }

## What saving will lose: text that is no maze, what follows a fault, or a change by another program

file-loses-text = Saving will lose its titles and other text.
file-loses-rest = Saving will lose everything from the faulty case on ({ $fault }).
file-loses-change = Saving will lose another program's change to case { $case }.
file-loses-text-rest = Saving will lose its titles and other text, and everything from the faulty case on ({ $fault }).
file-loses-text-change = Saving will lose its titles and other text, and another program's change to case { $case }.
file-loses-rest-change = Saving will lose everything from the faulty case on ({ $fault }), and another program's change to case { $case }.
file-loses-text-rest-change = Saving will lose its titles and other text, and everything from the faulty case on ({ $fault }), and another program's change to case { $case }.
