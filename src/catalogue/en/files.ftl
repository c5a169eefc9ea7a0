### Reading, listing and saving files.

## Why a file or a folder cannot be used. Each follows its name and a colon.

file-is-folder = this is a folder, and a file is needed
file-too-large = over the viewer's limit of 256 MiB; `judge` has no limit
file-too-many-cases = the viewer takes at most { n-cases }; `judge` has no limit
file-too-many-entries = over { GROUPED($entries) } entries, so some subfolders are not listed
file-over-limit = over the limit of { $mebibytes } MiB
file-exists = the file exists, so nothing was copied; name a new folder

## Why saving failed, or why it needs a new file

file-not-regular = that is not a regular file
file-just-changed = the file changed just now; save again
file-locked = another program has locked the file; save again
file-read-only = you may not write to it
file-has-hard-links = it has other names (hard links), which would keep the old maze
file-has-other-owner = it belongs to someone else, and its owner could not be kept
file-has-attributes = its access rights or other attributes could not be kept
file-lacks-case = the case that you edited is no longer in it
file-has-twin-case = the case that you edited cannot be told from an identical one
file-in-other-format = the edit cannot be written in its format

## Questions before saving

file-replace = { $name } exists, and all that it holds will be lost. Replace it?
file-overwrite = Overwrite { $name }?
file-overwrite-keeping = { $others ->
    [one] Overwrite { $name }, keeping its { GROUPED($others) } other case?
   *[other] Overwrite { $name }, keeping its { GROUPED($others) } other cases?
}

## Why a command's output is refused

output-is-input = { $name } is an input of this command, and is never replaced; name another file
output-is-not-ours = { $name } exists, and may hold somebody's work; name another file, or add --force to replace it
output-has-changed = { $name } was changed while this command ran, so it is left as it is
