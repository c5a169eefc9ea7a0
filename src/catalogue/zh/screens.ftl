judge-undecided = 答案：?（未判定）

answers-are-hidden = 提问模式：答案已隐藏
list-of-lessons = 课程与迷宫
list-of-mazes = 迷宫
list-filtered = 筛选：{ $filter }
list-is-empty = 这里还没有文件。按 n 新建迷宫。
list-has-no-match = 没有匹配项。按 Esc 清除筛选。
file-is-faulty = 有错
file-is-empty = 空文件
file-has-no-maze = 无迷宫
folder-size = { n-files }
files-hold-no-maze = { n-files }里没有迷宫
cannot-be-read = 无法读入
no-maze-here = 这里没有可以打开的迷宫。

pasted = { $number ->
    [1] 粘贴的迷宫
   *[other] 粘贴的迷宫 { $number }
}
paste-not-opened = 未能打开：{ $fault }
leave-editor-to-paste = 要打开粘贴的迷宫，请先按 Esc 离开编辑器。

shown-as = 按 { $problem } 显示：{ $why }。
error-later-in-file = 文件后面有错误：{ $fault }
first-maze = 这已经是第一个迷宫。
last-maze = 这已经是最后一个迷宫。
bearings = 第 { $top }-{ $bottom } 行，第 { $left }-{ $right } 列。z 和 Z 缩放，Shift 加方向键平移。
scaled-down = 已缩小。按 z 放大到能看清数字。

panel-counters = 统计
menu-title = 怎样搜索
menu-is-wrong = 它在这里得出 { $found }，正确答案是 { $answer }。
panel-queue = 队列
queue-out-of-order = 队列：已乱序
queue-length = 共 { GROUPED($entries) } 个，队首在前
    .short = 共 { GROUPED($entries) } 个
    .shortest = { GROUPED($entries) }
left-out = +{ GROUPED($items) } 个
    .short = (另 { GROUPED($items) } 项)
panel-close-up = 局部
close-up-aside = z 放大
code-pseudocode = 伪代码
code-block = 格子={ $block }
code-some-lines = 第 { $first }-{ $last } 行，共 { $all } 行
code-other-language = v：换代码
bar-is-broken = // 已截断：是次长的 { GROUPED($times) } 倍
    .short = // 为次长的 { GROUPED($times) } 倍
times-that-work = 可行的 T：
time-fails = { "[" }{ $time }: 不行]

playing = 播放
paused = 暂停
speed = { GROUPED($steps) }步/秒
jumping = 正在跳转：已过第 { GROUPED($step) } 步。按 Esc 取消。
jump-cancelled = 已取消跳转。
run-is-shorter = 搜索只有 { n-steps }。
timeline-ends = 时间轴到十亿步为止。请多打开一些剪枝。
finding-difference = 正在找第一处不同。按 Esc 取消。
first-difference = 第一处不同在第 { $step } 步。
no-difference = 这两次搜索的每一步都相同。
nothing-more-on = { on-this-side }{ $block } 上不会再有动作了。
earlier-or-later = { $earlier ->
    [true] 之前
   *[false] 之后
}
on-this-side = { $comparing ->
    [true] 在选中的这一边（Tab 换边），
   *[false] { "" }
}

page-of = 第 { $number }/{ $pages } 页
lead-question = 提问：
first-stop = 这里是本课的开头。按 < 去上一课。
last-stop = 这是最后一个讲解点。按 Enter 进入下一课。
flags-override-lesson = 讲解点针对的是本课原有的搜索（{ $case }，{ $method }），但命令行选项改动了它。去掉该选项重新启动即可。
presenting = { $on ->
    [true] 放映中：用 PgDn 和 PgUp 上完整堂课，按 P 结束。
   *[false] 翻页键已恢复为单步。
}
class-begins = 这里是整堂课的开头。
class-ends = 整堂课到此结束。

dialog-stop = { $replaces ->
    [true] 第 { $step } 步的讲解点
   *[false] 在第 { $step } 步新建讲解点
}
dialog-first-stop = 新建一课，讲解点在第 { $step } 步
field-title = 课名：
field-ask = 提问：
field-say = 讲解：
record-advice = { $replaces ->
    [true] 两栏都清空，就会删除这个讲解点。
   *[false] 提问可以不填。提问会先显示，答案暂时隐藏。
}
record-needs-words = 讲解和提问至少要填一栏。
record-needs-title = 新的一课需要课名。
recorded = 已存入 { $file }，是第 { $number } 个讲解点。
record-is-translated = 这个讲解点还有另一种语言的文字。按 Enter 一并删除，按 Esc 保留。
record-translation-stays = 另一种语言的文字仍然保留，现在两种语言下都显示它。
record-removed = 已从 { $file } 中删除这个讲解点。
record-failed = 没有改动 { $file }：{ $why }。
course-reloaded = { $file } 有变化，已重新载入。
course-reloaded-with-fault = { $file } 有变化，其中有错误：{ $fault }

dialog-new-maze = 新建迷宫
new-maze = 新迷宫
new-maze-kind = { $problem }，{ $generated ->
    [true] 随机生成
   *[false] 空白
}
new-maze-advice = 按 g 随机生成同样大小的迷宫，Shift 加方向键改变大小，按 w 保存。

score = 得分 { $right }/{ $answered }
verdict-right = 答对了：{ $choice }。{ $why }
verdict-revealed = 答案是：{ $choice }。{ $why }
question-comes-first = 请先回答这个问题。按 a 退出提问模式。
would-show-what-lies-ahead = 这会提前看到后面的结果。按 a 退出提问模式。
hidden-while-asking = 提问时隐藏

prompt-filter = 筛选：
prompt-go-to = 跳到第几步：
prompt-save-as = 另存为：
dialog-keys = 按键
dialog-some-keys = 按键 { $first }-{ $last }，共 { $all } 项
dialog-picker = 选择题目
offer-tempter = 能否恰好在第 T 秒到达门？{ $converted ->
    [true] 守卫变成空地，第一个朋友当作小狗。
   *[false] 深度优先搜索（DFS）加剪枝。
}
offer-rescue = 最快几秒能到天使身边？{ $converted ->
    [true] 起点当作朋友，门当作天使。
   *[false] 带守卫的广度优先搜索（BFS）。
}
offer-as-in-file = { $name }（文件原本的题目）
offer-impossible = 无法转换：{ $why }。

editing = 编辑 { $name }
edited = { $title }（已修改）
unsaved = 未保存
panel-brushes = 放置
edit-cursor = 光标在 { $block }。方向键移动光标，Shift 加方向键改变迷宫大小。
edit-advice = { $timed ->
    [true] 点击鼠标放置选中的元素。[ 和 ] 改变 T。
   *[false] 点击鼠标放置选中的元素。
}
edit-no-time = Rescue 没有 T。
edit-needs-block = 迷宫不能没有这一格，请先把它移到别处。
edit-too-large = 迷宫已经达到本题允许的最大尺寸。
edit-would-cut-off = 这样会裁掉起点或终点，请先把它移开。
nothing-to-undo = 没有可以撤销的操作。
nothing-to-redo = 没有可以重做的操作。
maze-is-being-edited = 这是正在编辑的迷宫。按 Esc 回到编辑器。

dialog-save = 保存
dialog-unsaved = 尚未保存
save-edits-first = 迷宫的修改还没有保存，要先保存吗？此时按 Ctrl-C 会放弃修改。
saving = 正在保存
saved = 已保存 { $name }。
saved-with-own-time = 已保存 { $name }，文件里的 T 仍是 { $time }。
needs-new-file = 没有改动 { $name }：{ $why }。请为你的修改起一个新文件名。
not-saved = 未能保存 { $name }：{ $why }。修改还在，按 W 可以换个文件名。
changed-file-reloaded = 文件有变化，已重新载入。
changed-file-not-reloaded = 文件有变化，但没有重新载入，以免丢失你的修改。
changed-file-is-faulty = 文件有变化，但这个迷宫保持原样：{ $fault }
changed-file-lacks-case = 文件有变化，但这个迷宫保持原样：文件里已经没有这组数据
