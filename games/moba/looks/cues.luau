-- Sparks, blasts and sounds.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local function burst(name: string, color: string, pitch: number, shake: number)
	define.cue(name, {
		grow_from = 0.3,
		shake = shake,
		shapes = { sketch.disc(0, 0, 1, sketch.fade(color, 0.35), { outline = color, width = 0.05, glow = 0.3 }) },
		particles = { { color = color, count = 22, speed = 4, size = 0.06 } },
		tone = { pitch = pitch, to = pitch / 3, duration = 0.25, noise = 0.6 },
		volume = 0.25,
	})
end

burst("blast", pen.FIRE, 160, 0.04)
burst("splinters", pen.HEX, 320, 0.04)
burst("stomp", "#e0a458", 80, 0.08)
burst("shout", "#ff5030", 200, 0)
burst("ambush", pen.SHADE, 900, 0.04)

local function puff(name: string, color: string, rise: number)
	define.cue(name, {
		particles = {
			{ color = color, count = 12, speed = 2, size = 0.2, rise = rise, duration = 0.6, bright = false },
		},
	})
end

puff("dust", "#b3a79390", 0.5)
puff("steam", "#ffffffa0", 2.5)
puff("creep_falls", "#d8d0c070", 1)

define.cue("swing", { animation = "swing" })
define.cue("shoot", { animation = "shoot" })
define.cue("casting", { animation = "cast", tone = { pitch = 420, to = 640, noise = 0.3 }, volume = 0.12 })
define.cue("flourish", { particles = { { color = "#ffffff", count = 6, speed = 3, size = 0.05 } } })
define.cue("struck", { flash = "#ffffff80", duration = 0.08 })
define.cue("refused", { color = "#ffb0a0", tone = { pitch = 130, duration = 0.07 }, volume = 0.2 })
define.cue("walk_here", { grow_from = 2.2, duration = 0.3, shapes = { sketch.ring(0.25, pen.LIFE, 0.05) } })

define.cue("coins", {
	color = pen.GOLD,
	duration = 0.9,
	particles = { { color = pen.GOLD, count = 8, speed = 2, rise = 3 } },
	tone = { pitch = 1300, to = 1900, duration = 0.08 },
	volume = 0.2,
})

define.cue("mended", {
	flash = pen.LIFE,
	grow_from = 0.4,
	shapes = { sketch.ring(1, pen.LIFE, 0.06, { glow = 0.4 }) },
	particles = { { color = pen.LIFE, count = 16, speed = 1.5, rise = 3, duration = 0.8 } },
	tone = { pitch = 600, to = 900, duration = 0.25 },
	volume = 0.2,
})

-- Drawn for a length of 1 m, and scaled to each shot.
define.cue("longshot", {
	shake = 0.08,
	shapes = { sketch.line(0, 0, 1, 0, pen.LEAF, 0.03, { glow = 0.04 }), sketch.line(0, 0, 1, 0, "#ffffff", 0.01) },
	tone = { pitch = 1600, to = 200, duration = 0.3, noise = 0.4 },
})

define.cue("recalled", {
	grow_from = 2,
	shapes = { sketch.ring(0.8, "#bfe6ff", 0.08, { glow = 0.5 }) },
	particles = { { color = "#bfe6ff", count = 20, speed = 1.5, rise = 5, duration = 0.7 } },
})

define.cue("level_up", {
	color = pen.GOLD,
	flash = pen.GOLD,
	duration = 0.8,
	grow_from = 0.2,
	shapes = { sketch.ring(1.3, pen.GOLD, 0.06, { glow = 0.3 }) },
	particles = { { color = pen.GOLD, count = 20, speed = 2, rise = 4, duration = 0.9 } },
	tone = { pitch = 440, to = 1320, duration = 0.4 },
	volume = 0.2,
})

define.cue("hero_falls", {
	shake = 0.12,
	duration = 0.7,
	grow_from = 0.2,
	shapes = { sketch.star(10, 1.8, 0.7, "#ffffff70") },
	particles = { { color = "#ff5f55", count = 36, speed = 7, duration = 0.8 } },
	tone = { pitch = 220, to = 50, duration = 0.8 },
})

define.cue("collapse", {
	shake = 0.3,
	duration = 0.9,
	grow_from = 0.2,
	shapes = { sketch.ring(4, "#ffe9c0", 0.15, { glow = 0.6 }) },
	particles = {
		{ color = pen.FIRE, count = 50, speed = 9, duration = 0.9 },
		{ color = "#8b8f9cb0", count = 24, speed = 4, size = 0.4, rise = 1.5, duration = 1.4, bright = false },
	},
	tone = { pitch = 90, to = 25, duration = 1, noise = 0.8 },
})
