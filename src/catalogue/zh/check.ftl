n-inputs = { GROUPED($inputs) } 个测试点

check-source-to-run = { $file } 是源代码，不是可执行程序。请这样检查：
check-source-to-compile = { $file } 是源代码，不是可执行程序。请先编译：
check-cannot-run = 无法运行 { $name }：{ $error }
check-cannot-run-bare-name = 无法运行 { $name }：{ $error }；请试试 { $here }
check-cannot-run-quoted = 无法运行 { $name }：{ $error }；这里不经过 shell，请不要把整条命令放在引号里
check-cannot-read = 无法读取 { $name }：{ $error }
check-no-such-problem = `{ $word }` 既不是文件，也不是题目（tempter 或 1010，rescue 或 1242）
check-which-problem = 程序在两道题的样例上都没有给出答案，请指明题目：tempter 或 rescue

check-checking = 正在检查
check-compiling = 正在编译
check-shrinking = 正在缩小出错的数据
group-sample = 样例
group-traps = 常见坑点
group-small = 小迷宫
group-winding = 曲折的路径
group-long-walks = 各种大小和 T
group-open = 空旷的迷宫
group-hard = 空旷迷宫里的长路径
group-too-long = T 超过格数
group-middling = 中等大小的监狱
group-thin = 狭长的监狱
group-full-size = 满数据
group-longest = 最长的路径
group-crowds = 多个朋友
group-most-friends = 全是朋友的监狱

check-passed = 通过（AC）：{ n-inputs }，共 { n-cases }，从常见坑点到满数据。
check-time = 最慢的测试点用时 { $seconds } 秒。
check-time-and-memory = 最慢的测试点用时 { $seconds } 秒，内存峰值 { $megabytes } MB。
check-compile-error = 编译错误（CE）。
check-wrong-answer = 答案错误（WA）。
check-presentation = 格式错误（PE）：答案是对的，但空格或换行不对。
check-crash = 运行错误（RE）：{ $status }。
check-time-out = 超时（TLE）：程序在 { $seconds } 秒后被终止，这个测试点有 { n-cases }。
check-time-is-a-sum = 这是多组数据的总用时，OJ 的数据也许更水。
check-too-much-output = 输出超限（OLE）：程序输出太多，已被终止。
check-too-much-memory = 运行错误（RE）：程序占用内存超过 { GROUPED($megabytes) } MB，或启动的进程太多，已被终止。

check-note = 注意：{ $note }
note-memory = 它用了 { $megabytes } MB 内存，而 OJ 的限制是 { $most } MB。OJ 的数据可能没这么强。
note-time = 有一份输入用了 { $seconds } 秒，而 OJ 的限制是 { $most } 秒。OJ 的数据可能没这么强。
note-no-count = 在 T 超过格数的空旷迷宫上很慢：{ n-cases }用时超过 { $seconds } 秒。这种数据是合法的，OJ 上不一定有。加上格数剪枝就能立即判出。
note-slow = 在「{ $group }」上很慢，所以这一类没有测完：有个测试点用时超过 { $seconds } 秒。这种数据是合法的，OJ 上不一定有。
note-slow-once = 有一次运行超时，但单独重跑时没有。
note-slow-habit = 换一些合法的数据，它就会超时：{ $name }。{ $advice }
note-bad-index = { $place }即使在这里没出事，在 OJ 上也可能出错。
note-trailing-spaces = 如果行末多一个空格，程序就会出错，而有些 OJ 的数据正是这样。请按单词读入，例如 `scanf("%s")`。

check-input = 输入：
check-expected = 正确输出：
check-got = 你的输出：
check-got-nothing = （无）
check-standard-error = 标准错误：
check-route = 正确的路径：
check-route-of-case = 第 { $case } 组的正确路径：
check-route-with-sum = 正确的路径，{ $sum }：
check-route-of-case-with-sum = 第 { $case } 组的正确路径，{ $sum }：
check-more-lines = （另有 { GROUPED($lines) } 行）
check-saved = 这份输入已存为 { $name }。单步查看：
check-not-saved = 未能保存输入：{ $error }。请用 --save 另外指定位置。

check-slowest-case = 单独跑这组数据用时 { $seconds } 秒{ $cases ->
    [1] { "" }
   *[other] ，是单独计时的 { n-cases }中最慢的
}。
check-case-too-slow-alone = { $is_memory ->
    [true] 单独跑这组数据，内存也会超限。
   *[false] 单独跑这组数据也会超时。
}

check-seen = 现象：{ $seen }
seen-unrepeatable = 错误无法重现：同样的输入再跑一次，结果就不同了。请检查未初始化的变量、数组越界或随机数。
seen-endless-recursion = 即使把栈开得很大，递归也会把它用完。请找找哪里的递归停不下来。
seen-wrong-alone = 这组数据单独跑也是错的，原因没有找到。
seen-others-alone = 它还有别的错误，但没有找到是什么。
seen-only-many = 最后几组数据单独跑都是对的。找到的最短的出错输入有 { n-cases }。
seen-crash-at-the-end = 答案都输出对了，但随后异常退出。
seen-never-ends = 连最小的数据也不能按时结束。
seen-never-ends-memory = 即使在最小的数据上，内存也会超限。
seen-no-output = 不管输入什么都没有输出。
seen-no-line = 这组数据没有输出，别的数据却有。
seen-too-many-lines = 输出的行数比数据的组数多。
seen-no-answer = 输出了 `{ $line }`，这不是本题可能的答案。
seen-only-large = 在 { n-cases }的小迷宫上都是对的。找到的最小的出错迷宫是 { $rows }x{ $cols }。
seen-limit-of-time = 另外在一个 { $side }x{ $side } 的监狱上测试：答案不超过 { GROUPED($right) } 时是对的，再大就错。
seen-always = 所有试过的数据它都输出 `{ $line }`。
seen-shifted = 只要有解，它的答案总是{ $is_late ->
    [true] 多
   *[false] 少
} { n-seconds }。请检查起点的时间，以及最后输出的是什么。
seen-loses-walks = 在 { n-cases }上把 YES 判成了 NO，但从不反过来。其中最小的 T 是 { $least }。
seen-invents-walks = 在 { n-cases }上把 NO 判成了 YES，但从不反过来。
seen-both-ways = 有 { GROUPED($lost) } 次把 YES 判成 NO，有 { GROUPED($invented) } 次把 NO 判成 YES。
seen-too-few-lines = 应有 { $cases } 个答案，只输出 { $lines } 个就结束了。是不是 `break` 或 `return` 跳出了多组数据的循环？
seen-complaint = 程序{ $line ->
    [0] { "" }
   *[other] 在第 { $line } 行
}报错：`{ $error }`。
seen-errors = 在 { n-cases }中：{ $errors }。{ $needs_guard ->
    [true] 出错的数据里都有守卫，请检查守卫的时间是怎么算的。
   *[false] 没有其他类型的错误。
}
seen-too-large = { GROUPED($cases) } 组答案偏大
seen-too-small = { GROUPED($cases) } 组答案偏小
seen-gives-up = { GROUPED($cases) } 组有解却判为无解
seen-no-route-line = { GROUPED($cases) } 组无解时输出不对
seen-no-time = { GROUPED($cases) } 组输出的不是时间
proof-off-by-one = 把第 { $line } 行的 `{ $old }` 改成 `{ $new }`，{ n-cases }就全对了。
proof-square = 试过的正方形迷宫它全都对，别的却错了很多。
proof-one-friend = 只留下最近的那个朋友，这组数据它就对了。
proof-long-line-ends = 只有每行末尾有两个字符（如 CRLF），它才能正确读入。
proof-no-line-ends = 只有把迷宫各行的换行符去掉，它才能正确读入。
proof-walled = 在这个迷宫的上边和左边各加一排墙，它就对了。
proof-larger-stack = 把栈开得比通常的 8 MB 更大，它就不再崩溃。
proof-bad-index = 第 { $line } 行访问了 `{ $array }` 的下标 { $index }，已经越界。

check-likely-mistake = 可能的错误：{ $name }。
check-lesson = 参见「{ $title }」：mazestep --lesson { $number }
check-other-mistake = 另有错误：{ $name }（第 { $number } 课）。

mistake-naive-queue = 普通队列
    .advice = 普通队列里遇到守卫直接 +2，队列就不再按时间有序，先到的不一定最快。请用优先队列，或让守卫所在的格子入队两次。
mistake-reversed-heap = 优先队列的比较写反了
    .advice = 程序让时间最晚的先出队。priority_queue 默认是大根堆，所以 `operator<` 要对时间较大的结点返回 true。
mistake-one-friend = 只考虑了一个朋友
    .advice = 朋友可能有多个。请让他们都在第 0 秒入队，或者从天使反向搜索，遇到第一个朋友就停。
mistake-free-guards = 没算守卫的时间
    .advice = 进入守卫所在的格子要多花 1 秒。
mistake-guards-as-walls = 把守卫当成了墙
    .advice = 守卫是可以打倒的，只是多花 1 秒。
mistake-marks-late = 同一格在同一时间被反复搜索
    .advice = 到一个格子有几条最短路，它就被处理几次。请一到达就标记；如果比较时间，只有严格更小才继续。
mistake-every-route = 枚举了所有路径
    .advice = 每多一处可以绕行的墙，用时就翻一倍。请改用 BFS，每个格子只处理一次。
mistake-deep-first = 用 DFS 反复更新最短时间
    .advice = DFS 第一次到达某格时往往不是最快的，每找到更快的路，都要从那里重搜一遍。请改用 BFS，每个格子只处理一次。
mistake-overflow-16 = 16 位整数溢出
    .advice = short 最大只有 32,767，而答案可能超过 50,000。请用 int 存时间，INF 也要设得比它大。
mistake-no-route-line = 无解时的输出不对
    .advice = 到不了天使身边时，请原样输出题目要求的那句话。
mistake-by-time = 把「恰好第 T 秒」当成了「T 秒之内」
    .advice = 小狗不能原地等待，必须恰好在第 T 秒到门。
mistake-shortest-only = 只考虑了最短路
    .advice = 程序像 BFS 一样，只在最短路恰好等于 T 时输出 YES。更长的走法也可能可行，请用 DFS 枚举所有走法。
mistake-never-unmarks = 回溯时没有恢复 vis
    .advice = 从一个格子回溯时要把 vis 改回 false，别的走法可能还要经过它。
mistake-never-marks = 格子被重复使用
    .advice = 它在格子之间来回走。到达一格就要标记；做 Tempter 时，回溯时还要恢复。
mistake-start-unmarked = 没有标记起点
    .advice = 起点也会塌陷。请在搜索开始前标记它的 vis。
mistake-memo = 对（格子，秒数）做了记忆化
    .advice = 两种走法可能同一秒到同一格，但走过的格子不同，一种不行不代表另一种不行。请去掉记忆化。
mistake-off-by-one = 剪枝的边界差了 1
    .advice = 时间或格子刚好够用时也被剪掉了，而这样的走法可能可行。只有不够用时才能剪。
mistake-reversed-count = 格数剪枝写反了
    .advice = 只要格子有富余，程序就输出 NO。只有格子不够时才该输出 NO。
mistake-no-parity = 缺少奇偶剪枝
    .advice = 这种空旷迷宫用奇偶性就能直接判 NO，程序却在暴搜。剩余时间减去到门的曼哈顿距离是奇数时就该剪枝。
mistake-keeps-searching = 找到答案后还在继续搜
    .advice = 一条路就足以输出 YES。找到之后请立即从每一层返回，例如加上 `if (flag) return;`。
mistake-past-time = 超过 T 秒还在往下搜
    .advice = 过了第 T 秒就不可能成功了，请立即返回。
mistake-bad-index = 数组越界
    .advice = 请先判断边界再使用下标，并给最大的迷宫留够空间。
mistake-negative-index = 下标为负
    .advice = Python 的下标 -1 指最后一行（列），于是从一边走出去，又从另一边进来了。请同时判断 `0 <= row` 和 `0 <= col`。
mistake-big-locals = 局部数组太大
    .advice = 函数里的数组放在栈上，太大就会爆栈。请把大数组开成全局的。
mistake-line-ends = 把换行符读成了格子
    .advice = `%c` 和 `getchar` 也会读到换行符。请用 `scanf("%s")` 或 `cin` 整行读入。
mistake-mixed-sides = 行和列写混了
    .advice = N 是行数，M 是列数。请检查每一处循环和边界判断。
mistake-small-arrays = 数组开小了，或递归太深
    .advice = 请给最大的迷宫（6x6 或 200x200）、每行末尾的 0，以及经过所有格子的路径或队列留够空间。
mistake-stale-state = 多组数据没有清空
    .advice = 这组数据单独跑是对的。请在每组开始时重置 vis、标志和队列，并用本组的 N 和 M 判断边界。
mistake-one-case = 只读了一组数据
    .advice = 请循环读入：Tempter 读到 `0 0 0` 为止，Rescue 读到文件结束为止。
mistake-missed-end = 没有判断输入结束
    .advice = 请在读到 `0 0 0`（Tempter）或读入失败时停止（Rescue：scanf 返回的 EOF 不是 0）。
mistake-stuck-case = 同一组数据被反复回答
    .advice = 别的输入它都能正常结束，但这一组之后就再也不读下一组了。是不是有 `continue` 跳过了读入语句？
mistake-exit-code = 返回值不是 0
    .advice = 输出是对的，但 OJ 会把非 0 的返回值判为 RE。请在 `main` 末尾写 `return 0`。
mistake-freopen = 用文件代替了标准输入输出
    .advice = OJ 上没有这个文件。请从标准输入读入、向标准输出输出：删掉 `freopen` 之类的语句，或把它放进 `#ifndef ONLINE_JUDGE`。
mistake-mistyped = 输出的文字拼错了
    .advice = OJ 是逐字符比较的。请直接复制正确的输出。
mistake-extra-output = 有多余的输出
    .advice = 每组数据只输出一行：不要提示语，不要重复的答案，`0 0 0` 也不要输出。
mistake-other-problem = 这是另一道题的代码
    .advice = 请写对程序所解的题目：tempter 或 rescue。

mark-marking = 正在批改
mark-usage = 请先写题目（tempter 或 rescue），再写全班作业的文件夹或 zip；也可以只写文件夹或 zip
mark-cannot-confine = { $platform ->
    [linux] 这个内核没有 Landlock
   *[other] 只有 Linux 才有 Landlock
}，作业能读写你的所有文件。请在 Linux 6.2 或更新的系统上批改；或者加上 --unconfined，最好在容器或备用账户里运行
mark-in-system-folder = { $name } 位于系统文件夹里，每份作业都能读到它；请换个位置
mark-wrapped = 注意：把 { $name } 里的内容当作全班的作业
mark-passed-over = 警告：{ $name } 不像是哪个学生的文件，没有批改
mark-nothing = { $name } 里没有可批改的学生文件或文件夹
mark-unfinished = { $all } 个学生中只批改了 { $marked } 个
mark-sheet-kept = 这次的成绩不完整，所以没有改动 { $name }。如果仍要写出，请换一个新文件名。
mark-reports-need-folder = { $name } 是文件，而 --reports 需要文件夹；请换一个名字
mark-report-of-other-problem = { $name } 是之前批改 { $problem } 的报告；请换一个文件夹，或加上 --force 来替换它
mark-sheet-of-other-problem = { $name } 里是 { $problem } 的成绩；{ mark-keep-or-force }
mark-sheet-of-both-problems = { $name } 里是两道题的成绩；{ mark-keep-or-force }
mark-sheet-of-other-class = { $name } 里是其他学生的成绩；{ mark-keep-or-force }
mark-keep-or-force = 请换一个文件名，或加上 --force 来替换它
mark-output-edited = { $name } 在批改写出之后被改动过；请写到别处，或加上 --force 来替换它
mark-not-marked = 未批改
mark-name = 姓名
mark-verdict = 结果
mark-verdict-name = { $verdict ->
    [pass] 通过
    [wrong] 答案错误
    [presentation] 格式错误
    [crash] 运行错误
    [time-out] 超时
    [output-limit] 输出超限
    [compile-error] 编译错误
   *[other] { $verdict }
}
mark-groups = 通过类别
mark-slowest = 最慢
mark-mistake = 错误
mark-sheet-heading = 结果,通过的组数,总组数,最慢用时（秒）,错误,说明,文件
mark-passed = { $all } 份中有 { $passed } 份通过{ $unmarked ->
    [0] 。
   *[other] ，{ $unmarked } 份未批改。
}
mark-commonest = 最常见的错误：
mark-show-lesson = 可以讲第 { $number } 课「{ $title }」。
mark-watch = `mazestep watch 源文件` 可以单步查看程序自己的搜索，直到第一个出错的地方。
mark-more-mistakes = 另有 { $more } 种
mark-report-heading = { $name }：{ $problem }，文件 { $file }
mark-attempts-agree = { $attempts } 份程序结果一致。{ $summary }
mark-may-be-group = 如果这些是不同学生的程序，请把 { $folder } 作为文件夹单独批改。
mark-of-problem = { $problem }：{ $total }

unmarked-no-program = 没有找到解 { $problem } 的程序。
unmarked-disagree = 几份程序的结果不一致。请只留一份，再批改一次。
unmarked-unknown-program = 有一份程序两道题的样例都答不出，它可能也是在解 { $problem }。
unmarked-unread = 有文件读不了，里面可能有程序。
unmarked-too-many = 程序超过了 { $most } 份。
unmarked-interrupted = 批改被中止了。
fate-of-file = { $file }：{ $fate }
fate-not-compiled = 无法编译（{ $message }）
fate-with-new-parts = { $earlier }；换用 { $parts } 后：{ $fate }
fate-not-run = 没有运行
fate-other-problem = 解的是 { $problem }
fate-neither = 两道题的样例都答不出
fate-part = 头文件或辅助文件，本身不是程序
fate-unreadable = 没有读入（{ $why }）
fate-link = 这是链接，没有跟随
fate-not-source = 从文件名看不是 C、C++、Python 或 Java
fate-more-files = 另有 { $more } 个
download-of-other-kind = 它既不是文件夹，也不是 zip
download-bad-zip = zip 已损坏或有密码：{ $error }
download-other-archive = 只能打开 zip；请先解压
download-too-deep = 它外面套了超过 16 层文件夹或 4 层 zip
download-too-large = 超出了上限：班级里的每个 zip 是 256 MiB，全班是 8 GiB
