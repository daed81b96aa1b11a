-- These tests must pass at any tick rate. This one divides none of their times. Try 20, 50 and 120 too.

define.game({ tick_rate = 35, stats = { max_hp = 10000 } })
define.unit("figure", { radius = 0.05 })
