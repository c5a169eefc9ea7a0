source-unknown = 从文件名看，它不是 C、C++、Python 或 Java
source-not-a-file = 它不是普通文件
source-too-large = 它超过了 4 MB，不像是源代码
toolchain-broken = 在这里连空的 { $language } 程序都会失败，所以问题不在源代码：{ $message }
    编译器可能需要隔离后读不到的文件。请改用系统自带的编译器，或 `check 题目 -- 命令`，或 `mark --unconfined`。
compiler-was-stopped = 编译被终止：用时超过 20 秒，或内存占用过多。
tool-does-not-run = { $variable } 被设为 `{ $value }`，但它无法运行
tool-does-not-start = { $file } 存在，但无法启动。请直接运行它看看原因
no-compiler = PATH 里没有 { $language } 编译器。{ $platform ->
    [windows] 请通过 MSYS2 或 w64devkit 安装 { $name }
    [macos] 请用 `xcode-select --install` 安装
   *[linux] 请安装 { $name }，例如 `sudo apt install { $name }`
}，或在环境变量 { $variable } 中指定一个
no-python = { $platform ->
    [windows] PATH 里没有 py 或 python。请从 python.org 安装 Python 3
    [macos] PATH 里没有 python3。请从 python.org 安装 Python 3
   *[linux] PATH 里没有 python3。请从 python.org 安装 Python 3，或用 `sudo apt install python3`
}
no-java = PATH 里没有 javac。请从 adoptium.net 安装 JDK{ $platform ->
    [linux] ，或用 `sudo apt install default-jdk`
   *[other] { "" }
}

exit-by-code = 返回值 { $code }
exit-by-signal = 信号 { $number } { $name }
exit-by-exception = 异常 { $code }
exit-on-bad-address = 非法访问内存（{ $status }）
exit-on-full-stack = 栈溢出（{ $status }）
exit-on-division = 除以零或溢出（{ $status }）
exit-on-abort = 异常中止（{ $status }）

lenient-encoding = 源文件不是 UTF-8，已自动识别其编码。
lenient-header = `{ $name }` 需要 `#include <{ $header }>`。老编译器不报错，但请补上。
lenient-old-header = 只有老编译器才有 `{ $header }`。请删掉；如果是 iostream.h，请改用 <iostream> 和 `using namespace std`。
lenient-visual-studio = `_tmain`、`scanf_s` 和 `printf_s` 只能在 Visual Studio 里用。请改用 `main`、`scanf` 和 `printf`。
lenient-gets = 新标准的 C 和 C++ 已删除 `gets`。老 OJ 还能用，但请改用 `scanf("%s")`。
lenient-int64 = `__int64` 和 `%I64d` 只能在 Windows 上用。请改用 `long long` 和 `%lld`。
lenient-pause = 已跳过 `system("pause")`。提交前请删掉它。
lenient-void-main = 只有老编译器接受 `void main`。请改用 `int main` 并返回 0。
lenient-name = 现在的标准库里也有 `{ $name }` 这个名字。老编译器不报错，但请给你的改个名。
lenient-no-return = 有函数可能不返回值就结束，所以像老 OJ 一样，编译时没有开优化。
source-full-width = `{ $sign }` 是中文输入法打出的全角符号，请改成半角的 `{ $meant }`
lenient-untyped-main = `main` 没有返回类型，请写成 `int main`。
