typed-name = { $key } 号
typed-too-many = 自定义剪枝最多四个；可以用 `||` 把几个合在一起

flaw-empty = 剪枝条件是空的
    .hint = 请写一个条件，例如 `room < secs`
flaw-operand-due = 这里缺少数字或变量名
    .hint = 运算符两边都要有内容，例如 `room < secs`
flaw-operator-due = 这前面缺少运算符
    .hint = 乘法写成 `2 * dist`，多个条件用 `&&` 或 `||` 连接
flaw-never-opened = 这个右括号没有配对
    .hint = 请删掉它，或补一个 `(`
flaw-never-closed = 这个左括号没有配对
    .hint = 请补一个 `)`
flaw-chained-comparison = 连续比较在 C 和 Python 里含义不同
    .hint = 请把 `a < b < c` 写成 `a < b && b < c`
flaw-unclear-not = 这里 C 只对第一项取反，Python 却对整体取反
    .hint = 请写成 `not (a > b)` 或 `(not a) > b`
flaw-call-without-brackets = 调用函数要加括号
    .hint = 请写成 `abs(a)`、`min(a, b)` 或 `max(a, b)`
flaw-wrong-arguments = 这个函数的参数个数不对
    .hint = `abs` 有一个参数，`min` 和 `max` 至少两个
flaw-too-long = 条件超过了 { $most } 个字符
    .hint = 请拆成几个剪枝
flaw-too-deep = 条件嵌套超过了 { $most } 层
    .hint = 请少用一些括号和连续的运算符
flaw-fraction = 只能使用整数
    .hint = 可以两边同乘一个数，例如 `2 * room < 3 * secs`
flaw-octal = C 会把以 0 开头的数当作八进制
    .hint = 请去掉开头的 0
flaw-huge-number = 这个数太大了
    .hint = 最大是 { $most }
flaw-unknown-name = 没有 `{ $name }` 这个变量
flaw-unknown-sign = 没有 `{ $sign }` 这个运算符
flaw-with-hint = { $message }；{ $hint }

hint-instead = 是不是想写 `{ $meant }`？
hint-secs = 剪枝只看当前状态：`secs` 是剩余的秒数
hint-names = 可用的变量有 { $names }
hint-only-condition = 只写条件即可，例如 `room < secs`
hint-bitwise-and = 是不是想写 `&&`？`a & 1` 请写成 `a % 2`
hint-signs = 可用的运算符有 + - * / % < <= > >= == != && || ! ( )

glitch-by-zero = 出现了除以零
glitch-overflow = 出现了溢出

lead-wrong-cut = 误剪。
lead-wrong-answer = 答案错误。
typed-cuts = { $key } 号：{ $why }。
typed-cuts-wrongly = { $key } 号：{ $why }。可是从这里明明能准时到门。
typed-holds = { $formula } 成立，即 { $numbers }
typed-always-holds = { $formula } 恒成立
typed-measure = { $key } 号是 { $numbers }
typed-has-no-value = { $key } 号剪枝在这里无法判断：{ $why }。
    .short = { $key } 号
    .shorter = !{ $key }
walk-give-up-wrongly = 搜索得出 NO，正确答案却是 YES：可行的路全被{ $by_memo ->
    [true] 误剪
   *[false] 自定义剪枝剪
}掉了。
walk-give-up-unchecked = 搜索得出 NO，共搜索 { n-nodes }。这个结果是否正确还不知道。
counter-wrong = 误剪
counter-wrong-at-least = 误剪至少
    .short = 误剪
    .shorter = !!
no-wrong-cut = 这次搜索没有误剪。换个迷宫未必如此：按 u 看检验结果。
no-wrong-cut-yet = 后面暂未发现误剪，但还没有全部检查完。

switched-away = { $rule }剪枝已删除
switched-by-edit = { $rule }剪枝已修改
switched-wrongly = { $culprit }剪掉了可行的路{ $loses_answer ->
    [true] ，搜索得出 NO，正确答案却是 YES
   *[false] { "" }
}：按 w 查看。
switched-with-glitches = 它在 { n-nodes }上除以零或溢出，那些地方不剪枝。

hope-hidden = 无解图示：提问时隐藏。
hope-unknown = 无解图示：这条路尚未判定。
hope-alive = 到目前为止，这条路仍有希望。
hope-fulfilled = 这条路可行。
hope-gone-here = 从第 { $second } 秒的 { $block } 起已经无解。
hope-gone = 从第 { $second } 秒的 { $block } 起已经无解，却没被剪掉：白搜了 { n-nodes }。

savings-perfect = 理论最优
savings-typed = { $key }: { $formula }

draft-title = 变量在这一步的值
draft-label = { $key } 号剪枝：if
draft-blank = 像写 C 一样输入条件，例如 dist > secs
draft-blank-removes = 按回车删除 { $key } 号剪枝。
draft-holds = { $numbers } 成立：在这里剪枝。
draft-holds-second = { $numbers } 在这里成立，但{ $other }剪枝先生效。
draft-holds-untested = { $numbers } 成立，但到了门上或时间用完时不判断剪枝。
draft-does-not-hold = { $numbers } 在这里不成立。
draft-no-value = { $numbers } 在这里不剪枝：{ $why }。
draft-names-left-out = 另有 { $names } 个
typed-not-kept = 本课自带的剪枝占了位置，放不下你写的全部剪枝。输入时按 Tab 可以调出它们。

name-secs = 剩余秒数
name-dist = 到门的曼哈顿距离
name-route = 最短路，不通为 9999
name-standing = 没走过的格数
name-room = 能到达的格数
name-exits = 小狗的出路数
name-door-exits = 门的入口数
name-ends = 连通块里的死胡同数
name-same = 连通块里的同色格数
name-other = 连通块里的异色格数
name-rows = 迷宫的行数
name-cols = 迷宫的列数

safety-mark-testing = 检验中
safety-mark-unsafe = 有反例
safety-mark-tested = 已检验
safety-testing = 正在用其他迷宫检验 { $key } 号剪枝。
safety-unsafe = { $key } 号剪枝是错的：按 u 看一个 { $rows }x{ $cols } 的反例。
safety-unsafe-only-here = { $key } 号剪枝是错的，这个迷宫就是反例。6x6 以内没有找到别的反例。
safety-tested = 6x6 以内没有找到 { $key } 号剪枝的反例，但这不算证明。它的成绩是 { GROUPED($with_rule) } 个结点；五种内置剪枝是 { GROUPED($all) }，理论最优是 { GROUPED($perfect) }。
safety-glitch = 在有些迷宫上{ $why }，那些地方不剪枝。
counterexample = 反例 { $number }
counterexample-opened = 这是找到的最小反例。按 Esc 返回。
leave-editor-for-counterexample = 要打开反例，请先离开编辑器。

rule-trying = 正在检验剪枝
rule-unsafe = 这个剪枝是错的：{ $formula }
rule-unsafe-maze = 找到的最小反例，答案被它从 YES 变成了 NO：
rule-unsafe-why = 在起点处，条件 { $numbers } 为真，于是立即剪枝，漏掉了这条路：
rule-watch = 查看过程：
rule-no-counterexample = 没有找到反例：{ $formula }
rule-tried-small = 已检验题目范围内所有不超过 16 格的迷宫（对称的只算一个）及其每个可行的 T，共 { GROUPED($small) } 组；另有 { GROUPED($larger) } 组 6x6 以内的随机数据，含长路径、绕路和走满全图的情形。但这不算证明：你能证明它吗？
rule-score = 成绩：在 { $mazes } 个较难的迷宫上访问的结点总数，越少越好。
rule-score-ordinary = 成绩：在 { $mazes } 个普通迷宫上访问的结点总数，加这个剪枝之前和之后。
rule-over-none = 原本不剪枝
rule-over-classic = 原本是奇偶加距离
rule-saves = -> { $with }，节省 { $percent }%
rule-score-classic = 奇偶加距离
rule-score-all = 五种内置剪枝
rule-score-with-rule = 再加上这个剪枝
rule-score-gap = 五种内置剪枝与理论最优之间的差距，它缩小了 { $percent }%。
rule-not-saved = 没有反例可以保存。
stats-typed = { $key } 号剪枝：{ $formula }
stats-glitches = { $key } 号无法判断
stats-undecided = 未判定
stats-wrong-answer = 答案错误（WA）：这次搜索得出 NO，正确答案却是 YES。
trace-lost-walk = { $words }漏掉的路：{ $walk }
