n-rows = { GROUPED($rows) } 行

read-error-label = 错误
read-warning-label = 警告
read-hint-label = 提示
read-in-case = 第 { $case } 组：{ $message }
read-in-text = { $message }
    .hint = { $hint }
read-guessed-encoding = 这段文本不是 UTF-8，已按 { $encoding } 读入：如果这一行显示不对，请另存为 UTF-8
read-warning = 警告：{ $name }:{ $warning }
read-warning-with-hint = 警告：{ $name }:{ $warning }（{ $hint }）
read-only-warning = 警告：{ $name }:{ $warning }
read-one-of-many-warnings = 警告：{ $name }:{ $warning }（另有 { $more } 条，可用 `mazestep judge` 查看）

read-unreadable = 无法读取输入：{ $error }
    .hint = 请确认它是文件，而且你有读取权限
read-binary = 出现 NUL 字节：这是二进制数据，不是文本
    .hint = 请把迷宫存为纯文本，表格则存为 CSV（UTF-16 必须带 BOM）
read-line-too-long = 这一行超过了 32 MiB 的上限
    .hint = 迷宫的每一行请单独占一行
read-endless = 读了很久也没有读到迷宫
    .hint = 迷宫的两行之间最多只能隔一百万行或 32 MiB
read-no-case = 在这段文本里没有找到迷宫
    .hint = { read-header-hint }
read-ends-too-soon = 这个 `0 0 0` 结束了输入，而第一组数据在它后面的第 { $line } 行
    .hint = { read-after-the-end-hint }

read-header-due = 这里应该是迷宫的大小，却是迷宫的一行
    .hint = { read-header-hint }
read-hidden-rows = 这些看起来是迷宫的行，但夹在其他文字中间，无法读出这组数据
    .hint = 请让首行和迷宫的每一行单独占一行；如果它们不是数据，请删掉
read-blocks-in-cells = 无法读入每个单元格放一格的表格
    .hint = 请删掉竖线和那行横线，并在空单元格里写上 `.`
read-too-many-numbers = 每组数据的首行有两个或三个数，这一行却更多
    .hint = { read-header-hint }
read-ragged-header = 这两个数后面的内容不是整数
    .hint = { read-header-hint }
read-header-hint = 每组数据的首行是 `N M T`（Tempter）或 `N M`（Rescue）
read-no-rows = 这些数被当作一组数据的首行，但后面没有迷宫
    .hint = 请补上迷宫；如果这些数属于标题，请删掉
read-size-not-positive = 行数和列数必须是正数
    .hint = { read-size-hint }
read-too-large = 边长超过了 { $problem } 的上限 { GROUPED($limit) }
    .hint = { read-size-hint }
read-size-hint = 首行的前两个数是行数和列数
read-negative-time = T 不能是负数
    .hint = { read-time-hint }
read-huge-time = T 超过了上限 { GROUPED($limit) }
    .hint = { read-time-hint }
read-time-hint = T 是门打开的那一秒
read-mixed-problems = { $file } 的文件里出现了 { $case } 的数据
    .hint = 每组数据的首行是 `N M T`（Tempter）或 `N M`（Rescue），一个文件里只能有一种

read-cut-off = 应有 { n-rows }，输入却在 { $found } 行之后结束
    .hint = { read-too-few-rows-hint }
read-too-few-rows = 迷宫只有 { n-rows }，而不是 { $wanted } 行
    .hint = { read-too-few-rows-hint }
read-too-few-rows-hint = 请补上缺少的行，或改正首行的第一个数
read-too-many-rows = 多了一行：首行写的是 { n-rows }
    .hint = 请删掉这一行、改正首行的第一个数，或给下一组数据加上首行
read-row-width = 这一行有 { n-blocks }，而不是 { $wanted } 格
    .hint = { $is_swapped ->
        [true] 如果每行都是这样，可能是行列写反了：首行先写行数
       *[false] 每一行的格数都应等于首行的第二个数
    }
read-empty-cell = 这一行中间有空的单元格
    .hint = { read-empty-cell-hint }
read-shifted-row = 有空的单元格：这一行与第一行不是从同一列开始的
    .hint = { read-empty-cell-hint }
read-empty-cell-hint = 空地的单元格里请写 `.`
read-ambiguous-ellipsis = 这一行有歧义：看不出 `…` 代表几个点
    .hint = 请把点逐个写出，使这一行有 { n-blocks }
read-other-prefix = 各行开头的前缀不一致，例如 `//` 或 `>`
    .hint = 请给每一行加上同样的前缀，或者都不加
read-ragged = 这一行有 { n-blocks }，而不是 { $wanted } 格
    .hint = 没有写大小时，每一行都应与第一行等宽
read-text-beside-row = 这段文字和迷宫的一行写在了同一行
    .hint = 请删掉它，或把它移到迷宫之外
read-ellipsis-without-header = 这一行有歧义：看不出 `…` 代表几个点
    .hint = 请把点逐个写出，或在迷宫前写上大小

read-unknown-symbol = `{ $symbol }` 不是 { $problem } 的符号
    .hint = { read-symbols-hint }
read-unknown-symbol-with-code = `{ $symbol }`（{ $code }）不是 { $problem } 的符号
    .hint = { read-symbols-hint }
read-digit = `{ $symbol }` 不是迷宫的符号
    .hint = 无法读入像 HDU 1026 那样用数字表示的代价：唯一的额外代价是守卫 `x`，要多花 1 秒
read-symbols-hint = { $is_tempter ->
    [true] 这里应该是迷宫的一行：`S` 起点、`D` 门、`X` 墙、`.` 空地
   *[false] 这里应该是迷宫的一行：`a` 天使、`r` 朋友、`x` 守卫、`#` 墙、`.` 道路
}
read-tempter-symbol-in-rescue = `{ $symbol }` 是 Tempter 的符号，但首行没有 T
    .hint = { read-header-hint }
read-rescue-symbol-in-tempter = `{ $symbol }` 是 Rescue 的符号，但首行有 T
    .hint = { read-header-hint }
read-second-end = { $symbol ->
        [S] 出现了第二个起点，第一个在 { $first }
        [D] 出现了第二扇门：第一扇在 { $first }
       *[a] 出现了第二个天使：第一个在 { $first }
    }
    .hint = { read-exactly-one-hint }
read-missing-end = { $symbol ->
        [S] 迷宫里没有起点
        [D] 迷宫里没有门
       *[a] 迷宫里没有天使
    }
    .hint = { read-exactly-one-hint }
read-exactly-one-hint = { $problem } 的迷宫里恰好有一个 `{ $symbol }`

read-converted = 已按 Rescue 读入，原格式是{ $format }：{ $legend }
read-not-of-dialect = `{ $symbol }` 不是{ $format }里的符号
read-second-symbol = 出现了第二个 `{ $symbol }`：第一个在 { $first }
read-lacks-symbol = 迷宫里没有 `{ $symbol }`
read-in-dialect = { $message }
    .hint = 这被当作{ $format }：{ $legend }
dialect-own = 没写大小的迷宫
dialect-grid = 字母网格
dialect-cs50 = { " " }CS50 迷宫
dialect-pacman = 吃豆人地图
dialect-poj = { " " }POJ 2312 格式
dialect-openjudge = { " " }OpenJudge 4116 格式
dialect-friend = { $symbols } 朋友
dialect-angel = { $symbols } 天使
dialect-guard = { $symbols } 守卫
dialect-wall = { $symbols } 墙
dialect-road = { $symbols } 道路
dialect-space = 空格

unsupported-moving-ai = MovingAI 地图没有起点和终点
    .hint = { unsupported-redraw-hint }
unsupported-matrix = 01 矩阵没有起点和终点
    .hint = { unsupported-redraw-hint }
unsupported-wall-art = 无法读入画在格子之间的墙
    .hint = { unsupported-redraw-hint }
unsupported-redraw-hint = 请给每一格写一个符号：`#` 墙、`.` 道路、`r` 起点、`a` 终点
unsupported-no-ends = 迷宫既没有起点也没有终点
    .hint = { unsupported-mark-ends-hint }
unsupported-coordinates = 无法读入用坐标给出的起点和终点
    .hint = { unsupported-mark-ends-hint }
unsupported-mark-ends-hint = 请在迷宫里标出：Rescue 用 `r` 和 `a`，Tempter 用 `S` 和 `D`
unsupported-digits = 无法读入数字网格：数字可能是格子的代号，也可能是代价
    .hint = { unsupported-redraw-hint }
unsupported-other-symbols = 这看起来是迷宫，但它的符号不属于任何已知格式
    .hint = { unsupported-redraw-hint }
unsupported-pacman-game = 这张吃豆人地图是整局游戏，而不是走到一个豆子
    .hint = 地图里恰好有一个豆子，且没有鬼 `G` 和胶囊 `o`，才能读入

read-two-readings = 迷宫有两种读法：{ $first }；而{ $second }
    .hint = { $hint }
read-answer-with = { $reading }，答案是 { $seconds }
read-no-way-with = { $reading }，则无路可走
read-same-answer = 已{ $reading }；即使{ $other }，答案也相同
read-edges-hint = 如果它不属于迷宫，请删掉；否则请在迷宫上方加上首行 `N M`
ambiguous-line-of-spaces = 把这行空格当作迷宫的一行
    .other = 把这行空格当作空行
    .hint = { read-edges-hint }
ambiguous-hash = 把每行开头的 `# ` 当作墙和道路
    .other = 把每行开头的 `# ` 当作注释
    .hint = { read-edges-hint }
ambiguous-indent = 把缩进当作道路
    .other = 把缩进当作页边空白
    .hint = { read-edges-hint }
ambiguous-trailing-spaces = 把行尾的空格当作道路
    .other = 把行尾的空格当作页边空白
    .hint = { read-edges-hint }
ambiguous-spacing = 把每个空格都当作道路
    .other = 把等距的空格当作格子之间的间隔
    .hint = 请把每一格道路写成 `.`
ambiguous-capital-x = 把 `X` 当作守卫
    .other = 把 `X` 当作墙
    .hint = 墙请写成 `#`，守卫请写成 `x`
ambiguous-ellipses = 把每个 `…` 当作三个点
    .other = 把一个 `…` 当作两个点而另一个当作更多
    .hint = { read-ellipsis-hint }

read-spaces-as-road = 各行中的空格被当作了道路
read-prose = 跳过了不属于数据的文字
read-prose-lines = 跳过了不属于数据的文字，直到第 { $last } 行
read-miscounted = 输入声明有 { $announced } 组，实际有 { n-cases }；已全部读入
read-after-the-end = 忽略了 `0 0 0` 之后的首行
    .hint = { read-after-the-end-hint }
read-maze-after-the-end = 忽略了 `0 0 0` 之后的迷宫
    .hint = { read-after-the-end-hint }
read-after-the-end-hint = `0 0 0` 表示输入结束：删掉它才能读到后面的数据
read-mixed-spelling = { $is_tempter ->
        [true] 迷宫混用了 `{ $first }` 和 `{ $second }`，两者都当作墙
       *[false] 迷宫混用了 `{ $first }` 和 `{ $second }`，两者都当作守卫
    }
    .hint = Tempter 的墙是 `X`；Rescue 的墙是 `#`，守卫是 `x`
read-ellipsis = `…` 被当作恰好填满这一行的点
    .hint = { read-ellipsis-hint }
read-ellipsis-hint = 博客常把连续的点变成 `…`：逐个写出才保险
