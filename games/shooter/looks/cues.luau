-- The cues that belong to no one skill or mob.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

define.cue("muzzle_flash", {
	duration = 0.12,
	grow_from = 0.6,
	shapes = {
		paint.light(paint.GOLD, 0.8, 1.2),
		sketch.polygon({ -0.08, 0, 0.2, 0.2, 0.18, 0.06, 0.55, 0, 0.18, -0.06, 0.2, -0.2 }, "#fff3c4"),
	},
	particles = { { color = paint.GOLD, count = 4, spread = 50, speed = 9, size = 0.04, duration = 0.2 } },
	tone = { pitch = 700, to = 160, duration = 0.08, noise = 0.4 },
	volume = 0.2,
})

define.cue("impact", {
	duration = 0.14,
	flash = paint.WHITE,
	shapes = { sketch.star(4, 0.42, 0.06, "#fff3c4", { glow = 0.12 }) },
	particles = { { color = "#ffe9b0", count = 9, spread = 100, speed = 10, size = 0.055, duration = 0.35 } },
	tone = { pitch = 240, to = 120, duration = 0.05, noise = 0.6 },
	volume = 0.2,
})

-- Drawn for a radius of 1, and scaled by the blast's own.
define.cue("explosion", {
	duration = 0.5,
	grow_from = 0.35,
	shake = 0.16,
	shapes = sketch.join(
		paint.light("#ff6a1e", 1, 2),
		sketch.star(11, 0.95, 0.5, "#ff7a26b0", { turn = 90, glow = 0.2 }),
		paint.around(7, function(angle)
			return { at = sketch.polar(angle, 0.34), radius = 0.2 + angle * 3 % 10 / 90, color = "#ffb53de0" }
		end),
		sketch.star(8, 0.55, 0.26, "#fff3c4", { glow = 0.25 }),
		paint.light(paint.WHITE, 1, 0.8),
		sketch.ring(1, "#ffd9a0", 0.025, { glow = 0.12 })
	),
	particles = {
		{ color = "#10141c90", count = 10, speed = 2, size = 0.3, rise = 1, duration = 1.1, bright = false },
		{ color = paint.ORANGE, count = 26, speed = 5, size = 0.11, duration = 0.7 },
		{ color = paint.GOLD, count = 36, speed = 9, size = 0.045, duration = 0.7 },
	},
	tone = { pitch = 120, to = 30, duration = 0.5, noise = 0.7 },
})

define.cue("dust", {
	particles = { { color = "#9db8b060", count = 10, speed = 3, size = 0.18, duration = 0.6, bright = false } },
	tone = { pitch = 200, duration = 0.15, noise = 1 },
	volume = 0.15,
})

define.cue("afterimage", { afterimage = true, duration = 0.45 })

define.cue("reloaded", {
	duration = 0.2,
	grow_from = 0.3,
	shapes = { sketch.ring(0.35, paint.GOLD, 0.05) },
	tone = { pitch = 900, to = 1300, duration = 0.06, noise = 0.3 },
	volume = 0.3,
})

define.cue("burn", { particles = { { color = paint.ORANGE, count = 8, speed = 1.5, rise = 3, duration = 0.6 } } })

define.cue("message", { color = "#ffb0b8", duration = 1.2, tone = { pitch = 140, duration = 0.15 }, volume = 0.3 })
define.cue("score", { color = paint.GOLD, duration = 0.9 })
define.cue("equip", { color = paint.GOLD, duration = 2, flash = paint.GOLD })

define.cue("perk_taken", {
	color = paint.MINT,
	duration = 1,
	grow_from = 0.1,
	flash = paint.MINT,
	shapes = { sketch.ring(1.8, paint.MINT, 0.05, { glow = 0.3 }) },
	particles = { { color = paint.MINT, count = 30, rise = 2, duration = 1 } },
	tone = { pitch = 520, to = 1040, duration = 0.3 },
})

define.cue("wave_started", { tone = { pitch = 110, to = 220, duration = 0.6 } })
define.cue("wave_cleared", { tone = { pitch = 440, to = 880, duration = 0.5 } })
