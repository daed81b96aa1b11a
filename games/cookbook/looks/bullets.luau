-- What flies.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v = vector.create

local function dart(id: string, color: string, length: number)
	local tip = { v(length * 0.5, 0), v(0, -1.1), v(0, 1.1) }
	define.look(`bullet.{id}`, {
		shapes = {
			sketch.line(-length, 0, 0, 0, paint.INK, 0.55),
			{ shape = "polygon", points = tip, color = color, glow = 0.8 },
		},
		trail = { color = color, duration = 0.18 },
		on = { bullet_end = "fizzle" },
	})
end

local function orb(id: string, color: string, size: number)
	define.look(`bullet.{id}`, {
		shapes = { sketch.disc(0, 0, size, color, { glow = size * 1.6 }), sketch.disc(0, 0, size * 0.5, "#ffffff") },
		trail = { color = color, duration = 0.3, width = size * 1.6 },
		on = { bullet_end = "fizzle" },
	})
end

-- In its team's colour, so that a deflected one is seen to change sides.
dart("arrow", "team", 4)
dart("heavy_bolt", paint.GOLD, 3)
dart("shard", paint.FIRE, 2)
orb("ember", paint.FIRE, 1.6)
orb("cluster_shell", paint.GOLD, 1.2)
orb("spell_carrier", paint.MAGIC, 1)
orb("leaping_heal", paint.LIFE, 1.8)

define.look("bullet.long_shot", {
	trail = { color = paint.ICE, duration = 0.6 },
	draw = function(bullet)
		local size = 1 + math.min(bullet.travelled, 12) / 7
		return { sketch.disc(0, 0, size, paint.ICE, { glow = size * 1.5 }), sketch.disc(0, 0, size / 2, "#ffffff") }
	end,
	on = { bullet_end = "fizzle" },
})
