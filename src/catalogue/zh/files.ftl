file-is-folder = 这是文件夹，而这里需要文件
file-too-large = 超过了查看器 256 MiB 的上限；`judge` 没有上限
file-too-many-cases = 查看器最多读入 { n-cases }；`judge` 没有上限
file-too-many-entries = 超过 { GROUPED($entries) } 项，部分子文件夹没有列出
file-over-limit = 超过了 { $mebibytes } MiB 的上限
file-exists = 文件已存在，所以什么也没有复制；请换一个新文件夹

file-not-regular = 这不是普通文件
file-just-changed = 文件刚刚被改动，请再保存一次
file-locked = 文件被别的程序锁住了，请再保存一次
file-read-only = 没有写入权限
file-has-hard-links = 它有别的名字（硬链接），那些名字下仍会是旧内容
file-has-other-owner = 它属于别的用户，保存后无法保留所有者
file-has-attributes = 保存后无法保留它的访问权限或其他属性
file-lacks-case = 你编辑的那组数据已经不在文件里了
file-has-twin-case = 你编辑的那组数据与另一组完全相同，无法区分
file-in-other-format = 这些修改无法用该文件的格式写出

file-replace = { $name } 已存在，其中的内容会全部丢失。要替换吗？
file-overwrite = 覆盖 { $name } 吗？
file-overwrite-keeping = 覆盖 { $name }，并保留其余 { GROUPED($others) } 组数据吗？

output-is-input = { $name } 是这条命令的输入，不能被替换；请换一个文件名
output-is-not-ours = { $name } 已存在，里面可能有要保留的内容；请换一个文件名，或加上 --force 来替换它
output-has-changed = { $name } 在这条命令运行期间被改动过，所以保持原样
