-- The sheets' `hit_cue`s, shown on each unit that a skill lands on.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local function hit(name: string, color: string, spread: number, pitch: number, shapes: { Shape })
	define.cue(name, {
		duration = 0.22,
		grow_from = 0.5,
		shapes = shapes,
		particles = { { color = color, count = 9, speed = 7, spread = spread, size = 0.07 } },
		tone = { pitch = pitch, to = pitch / 2, duration = 0.07, noise = 0.5 },
		volume = 0.25,
	})
end

hit("cut", "#ffd9a0", 90, 520, { sketch.polygon({ -0.3, -0.6, 0.07, -0.03, 0.3, 0.6, -0.07, 0.03 }, "#ffffff") })
hit("crush", pen.GOLD, 160, 160, { sketch.star(7, 0.7, 0.25, "#fff0c8d0") })
hit("pierce", "#ffffff", 30, 760, { sketch.star(4, 0.6, 0.1, "#ffffff") })
hit("scorch", pen.FIRE, 360, 240, { sketch.disc(0, 0, 0.35, "#ffc060b0", { glow = 0.7 }) })
hit("frost", pen.FROST, 360, 1100, { sketch.star(6, 0.4, 0.1, "#e4f8ff") })
hit("venom", pen.VENOM, 360, 300, { sketch.ring(0.55, pen.VENOM, 0.06) })
hit("rage", pen.BLOOD, 360, 120, { sketch.star(10, 1.1, 0.6, sketch.fade(pen.BLOOD, 0.5)) })

define.cue("glow", {
	particles = { { color = pen.LIFE, count = 12, speed = 1.5, rise = 3, duration = 0.8 } },
	tone = { pitch = 600, to = 900, duration = 0.25 },
	volume = 0.2,
})

define.cue("holy", {
	duration = 0.45,
	shake = 0.06,
	shapes = sketch.each_with({
		sketch.polygon({ -0.1, -6, 0.1, -6, 0.35, 0, -0.35, 0 }, "#fff2b8b0"),
		sketch.star(8, 1, 0.3, "#fff8dc"),
	}, { upright = true, glow = 0.5 }),
	particles = { { color = pen.GOLD, count = 24, speed = 5, rise = 3, duration = 0.7 } },
	tone = { pitch = 1400, to = 700, duration = 0.3 },
	volume = 0.3,
})

define.cue("fracas.skills.mark", { duration = 0.25, grow_from = 2, shapes = { sketch.ring(0.75, "#ffffff60", 0.03) } })
