language-tag = zh-Hans
handout-built-in = 学会剪枝

page-advice = 打开一课，用方向键、按钮或点击画面单步查看。翻页键在讲解点之间跳转。
page-needs-script = 这些课需要 JavaScript。请用浏览器打开本文件，不要用预览。
page-lessons = 目录
page-back = 上一步
page-forward = 下一步
page-previous-stop = 上个讲解点
page-next-stop = 下个讲解点
page-stops = 讲解点
page-slider = 本课进度
page-sample = 这次搜索共 { n-steps }，网页抽取了其中 { GROUPED($frames) } 步，讲解点全部保留。
page-sample-of-beginning = 这次搜索超过 { n-steps }，网页从这一段中抽取了 { GROUPED($frames) } 步，讲解点全部保留。

sheet-name = 姓名：
sheet-answers = 参考答案：{ $title }
sheet-trace-walk = 从 { $start } 开始手动模拟搜索，尝试的顺序是：{ $order }。在格子里写下到达的秒数，回溯时划掉。写满了就换一个迷宫接着写。
sheet-trace-wave = 从 { $start } 开始手动模拟搜索，按右、下、左、上的顺序入队。在格子里写下到达的秒数。
sheet-trace-rounds = 上限从 0 开始，每失败一轮就加 1。
sheet-order-ties = { $first }，相同时按{ $ways }
sheet-order-farthest = 离终点远的格子优先
sheet-order-nearest = 离终点近的格子优先
sheet-order-fewest-exits = 出路少的格子优先
sheet-trace-program = 手动模拟这个程序，在格子里写下到达的秒数。
sheet-first-steps = 搜索很长，模拟前 { n-steps }即可。
sheet-too-large = 这个迷宫太大，不适合手动模拟。
sheet-answer = 搜索的结果：
slide-choice = [{ $key }] { $text }
sheet-after-entries = 看出队 { $steps } 次之后的那一刻。
sheet-on-block = 看搜索在第 { $second } 秒到达 { $block } 的那一刻。
sheet-work = { $is_walk ->
    [true] 访问的结点数：
   *[false] 扩展的结点数：
}
sheet-at-step = 第 { GROUPED($step) } 步时：{ $counters }
