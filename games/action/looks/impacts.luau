-- Blows, blocks, falls and arrivals.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

--- A flash at chest height.
local function spark(spikes: number, radius: number, color: string): { Shape }
	return { sketch.star(spikes, radius, radius * 0.22, color, { at = v(0, -1.1), upright = true, glow = 0.15 }) }
end

define.cue("hit", {
	animation = "flinch",
	flash = "#ffffff",
	shake = 0.06,
	duration = 0.18,
	grow_from = 0.6,
	shapes = spark(5, 0.75, "#fff6d8"),
	particles = { { color = pen.GOLD, count = 14, speed = 10, spread = 70, size = 0.06, rise = 3.5 } },
	tone = { pitch = 240, to = 90, duration = 0.08, noise = 0.5 },
	volume = 0.35,
})

define.cue("block", {
	duration = 0.2,
	shapes = spark(4, 0.6, pen.FIGHTER),
	particles = { { color = pen.FIGHTER, speed = 7, spread = 120, size = 0.05, rise = 3 } },
	tone = { pitch = 520, to = 400, noise = 0.2 },
	volume = 0.3,
})

define.cue("parry", {
	text = "Parry!",
	shake = 0.12,
	grow_from = 0.4,
	shapes = sketch.join(spark(8, 1, "#fff0c8"), { sketch.ring(1.6, pen.GOLD, 0.06, { glow = 0.3 }) }),
	particles = { { color = pen.GOLD, count = 26, speed = 11, spread = 140, rise = 3 } },
	tone = { pitch = 1500, to = 1900, duration = 0.25 },
	volume = 0.3,
})

define.cue("collapse", {
	particles = { { color = pen.DUST, count = 20, size = 0.18, rise = 2, duration = 0.7, bright = false } },
	tone = { pitch = 180, to = 50, duration = 0.35, noise = 0.3 },
})

define.cue("fall", {
	shake = 0.12,
	particles = { { color = pen.LAVA, count = 36, speed = 4, size = 0.14, rise = 7, duration = 0.8 } },
	tone = { pitch = 400, to = 60, duration = 0.4, noise = 0.7 },
})

define.cue("arrive", {
	animation = "stretch",
	flash = pen.LAVA,
	duration = 0.7,
	grow_from = 0.2,
	shapes = { sketch.ring(1.3, pen.LAVA, 0.08, { glow = 0.4 }) },
	particles = { { color = pen.LAVA, count = 24, speed = 2, rise = 5, duration = 0.7 } },
})

define.cue("wave", { tone = { pitch = 196, to = 294, duration = 0.5 }, volume = 0.3 })
