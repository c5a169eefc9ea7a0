help-flag-file = 任一题目的输入数据（默认：标准输入）
help-flag-problem = 按这道题的规则读迷宫（默认：自动识别）
help-flag-case = 取文件里的第几组数据，从 1 开始
help-flag-time = Tempter：门在第几秒打开（默认：同文件）
help-flag-prune = Tempter：none（不剪枝）、all（全部），或用逗号列出 parity（奇偶）、count（格数）、distance（距离）、route（最短路）、room（连通块）；默认是 parity,distance
help-flag-rule = Tempter：此条件成立时也剪枝，例如 "room - ends < secs"，最多四个。变量见 `mazestep rule --help`
help-flag-strategy = Rescue 的做法。delay 是二次入队（默认），dijkstra 是优先队列，astar 是 A*，naive 是故意写错的普通队列；dfs 是深搜，deepening 是迭代加深，这两种每边最多 32 格
help-flag-from = Rescue：广搜从哪里出发，friends（朋友，默认）或 angel（天使）
help-flag-bound = Rescue 的 dfs 和 deepening：最优性剪枝。best 比较已用时间，estimate 再加上估价；默认是 none
help-flag-order = 深搜的搜索顺序：lrud 这样的四个字母，或 fewest-exits（出路少优先）、nearest（近的优先）、farthest（远的优先）；Tempter 默认 lrud，Rescue 默认 rdlu
help-flag-memo = 深搜的记忆化。Tempter：room（记连通块），或故意写错的 second；Rescue：soonest（最早到达）；默认是 none
help-flag-mirror = Tempter：剪掉与之前某一步互为镜像的走法
help-flag-lang = 显示所用的语言（默认：MAZESTEP_LANG，其次是系统语言）
help-flag-timeout = 大于 12x12 的 Tempter 数据，每组最多算几秒

help-mazestep = 单步演示 Tempter of the Bone（HDU 1010）和 Rescue（HDU 1242）的搜索，并给出准确答案
help-mazestep-paths = 迷宫文件或文件夹，- 表示标准输入（默认：内置课程）
help-mazestep-step = 打开时停在这一步
help-mazestep-lesson = 打开第 N 课
help-flag-theme = 配色，light 适合投影（默认：dark；设置了 NO_COLOR 则为 mono）
help-flag-ascii = 只用 ASCII 字符画图，汉字照常显示
help-flag-still = 每一步都不做动画
help-mazestep-quiz = 隐藏答案，先让大家预测
help-mazestep-present = 打开第一课，只用两个翻页键上完整堂课
help-mazestep-examples =
    示例：
      mazestep                              浏览内置课程
      mazestep maze.txt                     单步查看文件里的第一组数据
      mazestep maze.txt --case 2 --step 5   打开时停在某一步
      mazestep my-mazes --theme light       在投影上浏览文件夹
      mazestep --present --theme light      用翻页笔上课
      mazestep judge maze.txt               输出正确答案

    在界面里按 ? 查看按键。`mazestep 命令 --help` 里有各命令的示例。

    退出码：0 完成；1 输入有误，或 `check`、`rule` 发现了错误；2 用法不对；3 在 --timeout 内未能判定。

help-play = 自己动手搜索：带小狗走，或者当一回队列
help-play-file = 要玩的迷宫；不指定则不断生成新迷宫
help-play-topic = 新迷宫练习的主题；默认是 cuts
help-play-seed = 数字相同，迷宫就相同
help-play-examples =
    示例：
      mazestep play
      mazestep play --topic queue
      mazestep play maze.txt --case 2

help-progress = 列出每一课，以及是否已完成
help-progress-dir = 课程所在的文件夹；不指定则是内置课程
help-progress-json = 每课输出一行 JSON
help-progress-reset = 清除所有课程的进度；输入过的剪枝会保留
help-progress-examples =
    示例：
      mazestep progress
      mazestep progress my-course --json

help-judge = 输出每组数据的正确答案
help-judge-files = 任一题目的输入数据，或存放它们的文件夹（默认：标准输入）
help-judge-path = 有解时，在答案下面输出一条路径
help-judge-examples =
    示例：
      mazestep judge maze.txt
      mazestep judge my-mazes
      mazestep judge --path < maze.txt
      mazestep judge maze.txt --as tempter --time 14

help-trace = 逐行输出一组数据的搜索过程及解说
help-trace-json = 输出 JSON Lines，含 step、event、row、col、second、rule（剪枝时）、say 等字段
help-trace-limit = 最多输出多少步
help-trace-step = 从这一步开始
help-trace-examples =
    示例：
      mazestep trace maze.txt --case 2
      mazestep trace maze.txt --prune none --limit 20
      mazestep trace prison.txt --strategy naive --json

help-stats = 输出每组数据的搜索统计
help-stats-compare = 对比不剪枝、单用每种剪枝、当前组合和全部剪枝；或对比四种做法
help-stats-json = 每组数据或对比中的每一行输出一个 JSON 对象
help-stats-limit = 一次搜索最多统计多少步
help-stats-examples =
    示例：
      mazestep stats maze.txt
      mazestep stats maze.txt --compare
      mazestep stats maze.txt --prune all --json

help-rule = 为你自己写的剪枝寻找反例，并给它打分
help-rule-expr = 放在引号里的 C 风格条件，值不为 0 时剪枝
help-rule-json = 输出一个 JSON 对象，含 rule、counterexample 和 entered
help-rule-save = 把反例写入这个文件
help-rule-force = 允许 --save 替换已有的文件
help-rule-examples =
    示例：
      mazestep rule "room - ends < secs"
      mazestep rule "dist >= secs" --save lost.txt

    条件里可以用整数、+ - * / %、比较、&& || !（或 and、or、not）、括号、abs、min、max，以及这些变量：
      secs               剩余秒数
      dist, route        到门的曼哈顿距离；只走剩余格子的最短路，不通为 9999
      standing, room     没走过的格数；其中小狗能到达的格数
      exits, door_exits  小狗周围、门周围没走过的格数
      ends               连通块里的死胡同数
      same, other        连通块里与小狗同色、异色的格数（棋盘染色）
      rows, cols         迷宫的行数和列数

    退出码：0 没有找到反例；1 剪枝是错的；2 条件写得不对。

help-gen = 随机生成输入数据；同一个种子在任何平台上结果都相同
help-gen-problem = 为哪道题生成数据
help-gen-size = 行数和列数（默认：tempter 为 6x6，rescue 为 12x16）
help-gen-cases = 生成多少组
help-gen-seed = 换一个种子就换一批迷宫
help-gen-walls = 墙所占的百分比（默认：20，corridors 为 45）
help-gen-guards = Rescue：守卫所占的百分比（默认：10，或墙以外剩下的部分）
help-gen-friends = Rescue：朋友的个数（默认：1）
help-gen-time = Tempter：门在第几秒打开（默认：随机）
help-gen-style = scatter 是随机撒墙，corridors 是曲折的通道
help-gen-answer = 只生成这个答案的数据；对 rescue 来说，yes 表示能到天使身边
help-gen-min_blocks = 只保留按所给的搜索设置至少访问这么多结点的迷宫
help-gen-max_blocks = 只保留至多访问这么多结点的迷宫
help-gen-examples =
    示例：
      mazestep gen tempter --cases 5 --answer yes
      mazestep gen tempter --size 4x4 --answer no --min-blocks 10 --max-blocks 30
      mazestep gen rescue --size 41x41 --style corridors --seed 7
      mazestep gen rescue --size 200x200 --guards 5 --friends 3 | mazestep

help-check = 对拍你的代码，把出错的数据缩到最小，并指出错在哪里
help-check-problem = tempter 或 1010，rescue 或 1242。也可以直接写源文件，由它的输出判断题目
help-check-command = C、C++、Python 或 Java 源文件；或在 -- 后面写程序及其参数，不经过 shell
help-flag-limit = 每次运行最多占用几秒 CPU 时间
help-flag-inputs = 换一个种子就换一批随机数据
help-check-save = 把出错的输入存到哪里（默认：PROBLEM-failure-1.txt，覆盖上一次存的）
help-check-force = 允许 --save 覆盖已有的文件
help-check-json = 用一行 JSON 输出结果，只在有 --save 时保存输入
help-check-examples =
    示例：
      mazestep check solution.cpp
      mazestep check rescue --timeout 5 solution.py
      mazestep check rescue --save failure.txt -- java Main

    在 Linux 上，源文件被隔离在它自己的文件夹里。-- 后面的命令则以你的权限运行。

help-watch = 每次保存都测试你的程序，并单步查看它的搜索，直到第一个出错的地方
help-watch-paths = 题目（tempter 或 1010，rescue 或 1242，通常可以不写）；C、C++、Python 或 Java 源文件（后面给了命令则不用）；迷宫文件（默认：让它出错的最小数据）
help-watch-command = 每一步都向标准错误输出 `mazestep 行 列 秒数` 的程序
help-watch-case = 显示文件里的第几组（默认：第一组出错的）
help-watch-json = 不打开查看器，用 JSON Lines 输出每一步
help-watch-examples =
    示例：
      mazestep watch solution.cpp
      mazestep watch rescue solution.py prison.txt
      mazestep watch rescue prison.txt -- java Main

    在 Linux 上，源文件被隔离在它自己的文件夹里。-- 后面的命令则以你的权限运行。

help-mark = 批改全班的代码，并列出最常见的错误
help-mark-paths = 先写 tempter 或 rescue（默认：两道都批），再写全班作业：下载得到的文件夹或 zip
help-mark-force = 允许表格和报告覆盖不是以前批改留下的文件
help-mark-unconfined = 无法隔离时，以你自己的权限运行作业
help-mark-csv = 同时把成绩写成表格
help-mark-json = 不输出表格，每个学生输出一行 JSON
help-mark-reports = 把每个学生的报告和出错的输入写进这个文件夹
help-mark-examples =
    示例：
      mazestep mark submissions.zip
      mazestep mark rescue homework --csv marks.csv --reports reports

    每份作业都被隔离：只能读系统文件和它自己的文件，只能写一个专用的临时文件夹。

help-code = 输出一份完整的 C++ 或 Python 题解，搜索顺序与查看器相同
help-code-problem = 要解哪道题
help-code-language = 用哪种编程语言
help-code-prune = Tempter 的剪枝：none、all，或 parity,route 这样的列表（默认：parity,distance）
help-code-examples =
    示例：
      mazestep code tempter --prune all > tempter.cpp
      mazestep code rescue --strategy dijkstra --language python

help-export = 把一步或一段搜索画成图片，或把课程导出为网页或练习纸
help-export-file = 迷宫文件或课程的文件夹（默认：标准输入；导出网页或某一课且没有管道输入时，是内置课程）
help-export-output = 写到哪里：.svg 或 .png 画一步，.gif 画一段，.html 是网页
help-export-force = 即使 OUT 不是未经改动的同类导出文件，也替换它
help-export-worksheet = 做成用来打印的练习纸，答案另起一页
help-export-answers = 把练习纸的答案另写到这个网页
help-export-no_answers = 练习纸不附答案
help-export-slides = 把所选课的每一页各画成一张图，文件名是 OUT 加上 -1、-2 等
help-export-lesson = 只导出这些课，例如 3 或 1-15,20
help-export-stop = 画出这一课的第几个讲解点，连同它的文字
help-export-step = 画哪一步，或 GIF 从哪一步开始，也可写作 --from N（默认：0，或这一课的开头）
help-export-to = GIF 到哪一步结束（默认：搜索结束）
help-export-frames = GIF 最多多少帧，上限 200；范围更长时均匀抽取
help-export-fps = GIF 每秒几帧（默认：2，抽取时为 10）
help-export-overlay = 在迷宫上画出这种剪枝的道理，或路径上已经无解的部分
help-export-tree = 在 Tempter 的迷宫旁画出搜索树
help-export-theme = 配色（默认：图片用 dark，网页用 light）
help-export-quiz = 隐藏答案和总步数。讲解点只显示提问，网页会先让人预测
help-export-examples =
    示例：
      mazestep export maze.txt --case 2 --step 5 -o cut.svg
      mazestep export maze.txt --theme light -o run.gif
      mazestep export prison.txt --step 10 --to 40 --fps 5 -o part.gif
      mazestep export --lesson 5 --stop 1 --theme light -o slide.png
      mazestep export my-course -o class.html
      mazestep export maze.txt --worksheet -o sheet.html

help-lessons = 新建或检查你自己的课程文件夹
help-lessons-examples =
    示例：
      mazestep lessons init my-course
      mazestep lessons check my-course
      mazestep my-course

help-lessons-init = 把内置课程复制到一个文件夹，作为起点
help-lessons-init-dir = 目标文件夹，没有就新建；不会覆盖任何文件
help-lessons-init-examples = { help-lessons-examples }

help-lessons-check = 按行号报告文件夹里 lessons.toml 及其迷宫的错误
help-lessons-check-dir = lessons.toml 所在的文件夹
help-lessons-check-examples = { help-lessons-examples }

help-completions = 输出补全 mazestep 命令和选项的脚本
help-completions-shell = 用于哪种 shell
help-completions-examples =
    示例：
      mazestep completions bash > ~/.local/share/bash-completion/completions/mazestep
      mazestep completions fish > ~/.config/fish/completions/mazestep.fish

help-man = 输出 man 手册
help-man-examples =
    示例：
      mazestep man > mazestep.1
      man ./mazestep.1
