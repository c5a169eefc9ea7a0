### Building somebody's program.

source-unknown = it is not named as C, C++, Python or Java
source-not-a-file = it is not a plain file
source-too-large = it is over 4 MB, which is too large for source code
toolchain-broken = even an empty { $language } program fails here, so the fault is not the source's: { $message }
    The compiler may need files that a confined program cannot read. Use the system's own, or `check PROBLEM -- COMMAND`, or `mark --unconfined`.
compiler-was-stopped = The compiler was stopped: it took over 20 seconds, or too much memory.
tool-does-not-run = { $variable } is set to `{ $value }`, which does not run
tool-does-not-start = { $file } is there, but does not start. Run it yourself to see why
no-compiler = there is no { $language } compiler on the PATH. { $platform ->
    [windows] Install { $name } with MSYS2 or w64devkit
    [macos] Install one with `xcode-select --install`
   *[linux] Install { $name }, as with `sudo apt install { $name }`
}, or name one in { $variable }
no-python = { $platform ->
    [windows] there is no py or python on the PATH. Install Python 3 from python.org
    [macos] there is no python3 on the PATH. Install Python 3 from python.org
   *[linux] there is no python3 on the PATH. Install Python 3 from python.org, or with `sudo apt install python3`
}
no-java = there is no javac on the PATH. Install a JDK from adoptium.net{ $platform ->
    [linux] , or with `sudo apt install default-jdk`
   *[other] { "" }
}

## How a program ended

exit-by-code = exit status: { $code }
exit-by-signal = signal: { $number } ({ $name })
exit-by-exception = exception { $code }
exit-on-bad-address = { $status }, an access violation
exit-on-full-stack = { $status }, a stack overflow
exit-on-division = { $status }, a division by zero or an overflow
exit-on-abort = { $status }, an abort

## What the old judges accept

lenient-encoding = The source is not UTF-8. Its encoding was detected.
lenient-header = `{ $name }` needs `#include <{ $header }>`. Old compilers let that pass; add it.
lenient-old-header = Only old compilers have `{ $header }`. Take it out, or for iostream.h use <iostream> and `using namespace std`.
lenient-visual-studio = `_tmain`, `scanf_s` and `printf_s` are for Visual Studio only. Use `main`, `scanf` and `printf`.
lenient-gets = `gets` is gone from today's C and C++. Old judges have it; use `scanf("%s")`.
lenient-int64 = `__int64` and `%I64d` are for Windows only. Use `long long` and `%lld`.
lenient-pause = `system("pause")` was skipped. Take it out before you submit.
lenient-void-main = Only old compilers take `void main`. Use `int main`, and return 0.
lenient-name = Today's library has the name `{ $name }` too. Old compilers let that pass; rename yours.
lenient-no-return = A function may end without returning its value, so this was built without optimisation, as old judges do.
source-full-width = `{ $sign }` is a full-width sign, as a Chinese input method types it. Type `{ $meant }` in its place
lenient-untyped-main = `main` has no type. Write `int main`.
