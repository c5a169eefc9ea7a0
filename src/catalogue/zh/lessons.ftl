lessons-hint = `mazestep lessons init` 生成的 lessons.toml 里有每个键的说明
lesson-stray-key = `{ $key }` 不在任何 [[lesson]] 里
lesson-unknown-name = `{ $name }` 不在这些名字之中：{ $names }
lesson-faulty-rule = 在 `{ $text }` 中，{ $words }
lesson-has-no-file = 这个文件夹里没有文件 `{ $name }`
lesson-case-zero = 数据的组号从 1 开始
lesson-has-no-case = 没有第 { $case } 组：`{ $name }` 里只有 { n-cases }
lesson-maze-is-faulty = 无法读入迷宫：{ $fault }
lesson-step-too-late = 搜索在第 { $step } 步之前就结束了；`mazestep stats` 可以统计步数
lesson-second-lead = `{ $name }` 是第二个要占满一侧的面板，而这样的面板只能有一个
stop-has-no-words = 缺少 `say`：讲解点至少要有 `say` 或 `ask`
stop-answer-without-question = 这个讲解点没有 `ask`，所以它的 `choices`、`play` 或 `beat` 不起作用
stop-why-on-right = `why` 只用于错误的选项；正确选项的讲解请写在 `say` 里
stop-faulty-choices = 应有 2 到 9 个选项，其中恰好一个带 `right = true`
stop-answered-twice = 一个讲解点只能有 `choices`、`play`、`beat` 中的一个
stop-idle-key = 这个键对 { $problem } 不起作用
stop-idle-for-strategy = 这个键对当前的做法不起作用
lesson-unknown-language = `{ $tag }` 不是支持的语言：{ $tags }
lessons-warning = 警告：{ $message }

lesson-faulty-trace = 无法显示 `{ $name }`：{ $why }
trace-faulty-line = 它的第 { $line } 行不像是 `mazestep watch --json` 的输出
trace-of-other-maze = 它是在别的迷宫上录下的，与这一课的迷宫不同

record-built-in = 内置课程不能修改。请先用 `mazestep lessons init 文件夹` 复制一份，再打开那个文件夹。
record-live-trace = 要在课里展示程序，请用 `mazestep watch --json` 保存运行记录，再给这一课加上 `trace`。
record-unsaved-maze = 课里的迷宫必须存在文件中。请先按 e，再按 w 保存。
record-typed-beside = 讲解点只能保存左边的自定义剪枝，请把右边的关掉。
record-not-toml = 文件里有错误，可以用 `mazestep lessons check` 查看
record-unsure-encoding = 无法确定它的编码，请另存为 UTF-8
record-name-is-not-text = 迷宫的文件名不是有效的文字


toml-unknown-key = 没有 { $key } 这个键，可用的有 { $keys }
toml-missing-key = 缺少 { $key }
toml-duplicate-key = 键重复了（{ $message }）
toml-wrong-value = 这里应该是{ $expected }，而不是 { $found }
toml-open-quote = 这段文字缺少结尾的引号 { $quote }
toml-full-width = `{ $sign }` 是中文标点，请改成英文的 `{ $meant }`
toml-strange-space = { $kind ->
    [no-break] 这是不换行空格（{ $code }），请改成普通空格
    [full-width] 这是全角空格（{ $code }），请改成普通空格
    [invisible] 这里有一个看不见的字符（{ $code }），请删掉
   *[other] 这是 TOML 不接受的空格（{ $code }），请改成普通空格
}
toml-syntax = TOML 语法有误（{ $message }）
expected-text = 带引号的文字
expected-boolean = 布尔值 true 或 false
expected-list = 方括号括起的列表
expected-words = 这里应该是带引号的文字，或按语言分写的表，例如 { "{" } en = "Look", zh = "看" { "}" }
expected-number = 整数
expected-lesson = 一个 [[lesson]] 表
expected-stop = 一个讲解点，例如 { "{" } step = 4, say = "看" { "}" }
expected-play = 应为 true，或一个主题，如 "cuts"
expected-choice = 一个选项，如 { "{" } text = "对", right = true { "}" }
expected-prune = 这里应该是剪枝的名字，例如 "parity,distance"
expected-rule = 这里应该是带引号的条件，例如 "room < secs"，或这样的列表
expected-view = 这里应该是面板的列表，例如 ["tree", "rules"]
expected-overlay = 这里应该是剪枝的名字，例如 "parity"
