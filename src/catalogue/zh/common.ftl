### The Chinese catalogue. It is model-written, in the words of contest blogs.
###
### It has the keys, attributes and arguments of `../en/`, whose comments explain them. Quotes are
### 「」, since “” and …… have no certain width on a terminal.

n-blocks = { GROUPED($blocks) } 格
n-cases = { GROUPED($cases) } 组数据
n-guards = { GROUPED($guards) } 个守卫
n-moves = { GROUPED($moves) } 步
n-nodes = { GROUPED($nodes) } 个结点
n-seconds = { GROUPED($seconds) } 秒
n-steps = { GROUPED($steps) } 步

case-of = { $name }  第 { $case }/{ $cases } 组
more-than = 超过 { $number }
counting = 统计中
two-sentences = { $first }{ $second }
list-comma = 、
list-and = { $others }和 { $last }
out-of-budget = 在限定的计算量内未能判定

tempter = Tempter
tempter-in-full = Tempter 骨头的诱惑
rescue-in-full = Rescue 营救
rescue = Rescue
block-wall = 墙
block-floor = 空地
block-start = 起点
block-door = 门
block-road = 道路
block-guard = 守卫
block-friend = 朋友
block-angel = 天使
too-large-for-tempter = 迷宫是 { $rows }x{ $cols } 的，而 Tempter 的边长最多为 { $most }
no-friend-for-tempter = 迷宫里没有朋友，小狗就没有起点

judge = 答案：{ $answer }
step-of = 第 { $step }/{ $total } 步
counter = { $name } { GROUPED($value) }
