n-faults = { GROUPED($faults) } 处错误
n-files = { GROUPED($files) } 个文件
n-lessons = { GROUPED($lessons) } 课
n-starts = { GROUPED($starts) } 个起点

cli-error = 错误：{ $message }
cli-mistyped-command = 没有名为 `{ $word }` 的文件；如果想用命令，请把 `{ $name }` 写在最前面
cli-progress = { $doing }（{ $seconds } 秒）
cli-unknown-language = 警告：MAZESTEP_LANG 的值是 `{ $value }`，不在 { $tags } 之中
system-error = { $kind ->
    [missing] 文件或文件夹不存在
    [denied] 没有权限
    [exists] 文件已存在
    [folder] 这是文件夹
    [no-folder] 路径中有一段不是文件夹
    [full] 空间不足，或文件过大
    [name] 文件名不合法或太长
   *[other] 系统报错：{ $words }
}
flag-unknown-name = 没有这个名字
flag-needs-number = 请给出不小于 1 的整数
flag-needs-seconds = 请给出正的秒数，例如 2 或 0.5

type-the-maze = 请输入或粘贴迷宫，然后按 { $platform ->
    [windows] Ctrl-Z 和回车
   *[other] Ctrl-D
}。
dumb-terminal = 这个终端无法绘制界面（TERM=dumb）；`mazestep trace` 可以用文字输出每一步
dumb-terminal-judges = 提示：{ dumb-terminal }
input-is-blank = 输入是空的，一组数据也没有
no-such-case = 没有第 { $case } 组：输入里只有 { n-cases }
more-warnings = 警告：{ $name }：另有 { GROUPED($more) } 条警告未显示
solving-case = 正在求解第 { $case } 组
case-undecided = { $file }：第 { $case } 组算了 { $timeout } 仍未判定；加大 --timeout 也许能算出来

judge-file-heading = { $name }：
judge-folder-has-no-maze = 这个文件夹及其子文件夹里没有迷宫
judge-skipped = 提示：{ files-hold-no-maze }
judge-left-undecided = { n-files }停在了未判定的数据上

trace-ends-sooner = 提示：搜索在第 { $step } 步之前就结束了
stats-case = 第 { $case } 组：{ $summary }，答案：{ $answer }
stats-progress = 第 { $case } 组，{ $name }：{ n-steps }
stats-stopped = { $name }（已达统计上限）
stats-rules = 剪枝
stats-strategy = 做法
stats-settings = 最优性、顺序、记忆化
stats-in-every-row = 每一行都带有：{ $settings }
stats-steps = 步数
stats-entries = 出队次数
stats-cuts-by = { $rule }剪枝
stats-answer = 结果
stats-time-found = 求得时间
stats-no-time = 无解
stats-wrong = { $found }（错误）
stats-by-luck = { $found }（碰巧）

export-drawing = 正在绘制
export-unknown-kind = { $name } 必须以 .svg、.png、.gif 或 .html 结尾
export-range-as-still = SVG 和 PNG 只画一步；--to 用于 GIF
export-answers-on-sheet = --answers 不能和练习纸是同一个文件
export-slides-are-stills = --slides 只能输出 SVG 或 PNG
export-page-has-every-step = 网页包含每一步；--step、--to 和 --stop 用于图片
export-sheet-as-picture = 练习纸是网页，文件名必须以 .html 结尾
export-bad-lessons = 请给出课的编号，例如 3 或 1-15,20
no-such-lesson = 没有第 { $number } 课：课程共 { n-lessons }
export-no-such-stop = 没有第 { $stop } 个讲解点：这一课共 { $stops } 个
export-picture-of-lessons = 一张图片只能画一课；导出多课时，文件名要以 .html 结尾
export-flags-on-course = 每一课自带数据、剪枝和图示，不能再用选项指定；选课请用 --lesson
export-too-many-lessons = 共有 { n-lessons }，而一个网页最多放 { $most } 课；请选出一部分，例如 --lesson 1-20
export-piped = 迷宫
export-backwards = --to 不能小于 --step
export-endless = 搜索超过 { n-steps }；请用 --to 指定 GIF 的最后一步
export-sampled = 提示：GIF 最多 { $frames } 帧，已从 { n-steps }中均匀抽取；用 --step 和 --to 可以缩小范围
export-run-is-shorter = 提示：搜索只有 { n-steps }，所以画的是最后一步
export-timeline-ends = 提示：时间轴到第 { n-steps }为止，所以画的是这一步

gen-making = 正在生成迷宫
gen-bad-size = 请给出行数和列数，例如 6x6
gen-rescue-flags = Tempter 没有守卫，起点也只有一个；--guards 和 --friends 用于 rescue
gen-tempter-flags = Rescue 没有 T；--time 用于 tempter
gen-too-large = { $problem } 的边长最多为 { n-blocks }
gen-too-small = { n-blocks }放不下终点和 { n-starts }
gen-over-full = 墙和守卫加起来超过了 100%
gen-no-such-answer = 随机了 { GROUPED($mazes) } 个迷宫，没有一个是这个答案；请改一下大小、墙的比例或 T
gen-no-such-work = 试了 { GROUPED($mazes) } 次，没有符合要求的迷宫；请放宽 --min-blocks 和 --max-blocks，或者改一下大小、墙的比例或 T
gen-blocks-backwards = --min-blocks 比 --max-blocks 还大
gen-undecided = 有个迷宫在时限内未能判定；请减小迷宫或 T，或者加大 --timeout

cli-lessons-copied = 已复制 { n-files }。可以编辑其中的 { $file }，再用这条命令打开课程：{ $command }
cli-lessons-missing = 这个文件夹里没有 { $file }
cli-lessons-running = 正在运行各课
cli-lessons-checked = 可用的课有 { n-lessons }，{ $faults ->
    [0] 没有错误
   *[other] 另有 { n-faults }
}。

cli-man-synopsis = 概要
cli-man-options = 选项
cli-man-usage = 用法与退出码
cli-man-commands = 命令
cli-man-keys = 按键
cli-man-without-command = [选项] [路径]...
cli-man-with-command = 命令 [选项] [参数]
cli-man-one-of = （可选：{ $values }）
cli-man-default = （默认：{ $value }）

usage-heading = 用法：
usage-commands = 命令：
usage-arguments = 参数：
usage-options = 选项：
usage-help = 显示帮助
usage-version = 显示版本
usage-more = 加上 --help 可以查看详细用法。
usage-tip = 提示：是不是想写 '{ $meant }'？
usage-unknown = 无法识别 '{ $word }'
usage-no-value = '{ $argument }' 后面缺少一个值
usage-bad-value = '{ $argument }' 不能取 '{ $value }'：{ $why }
usage-one-of = 只能是 { $values } 之一
usage-not-a-number = 请给出整数
usage-out-of-range = 取值范围是 { $least } 到 { $most }
usage-missing = 缺少必需的参数：{ $arguments }
usage-conflict = '{ $argument }' 不能和 '{ $other }' 一起用
usage-repeated = '{ $argument }' 只能写一次
usage-other = 无法理解这些参数

code-flag-of-other-problem = { $problem } 不能用 { $flag }
