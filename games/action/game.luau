-- A fighter against waves of foes, in an arena of platforms and gaps.

define.game({ gravity = 24, stats = { speed = { default = 0, min = 0 } }, scenario = "arena" })

define.input("move", { kind = "direction", label = "Move", keys = { "W", "A", "S", "D" } })
define.input("jump", { label = "Jump", keys = { "Space" } })
define.input("defend", { label = "Defend", keys = { "Shift" } })
define.input("attack", { label = "Combo", keys = { "J" } })
define.input("spin", { label = "Spin (hold)", keys = { "V" } })
