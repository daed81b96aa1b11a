-- What happens in an instant.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local with = sketch.with

local function burst(color: string, radius: number, text: string?): paint.Shape
	return {
		shapes = { sketch.ring(radius, color, 0.07, { glow = 0.25 }) },
		particles = { { color = color, count = 18, speed = radius * 6, duration = 0.5 } },
		grow_from = 0.3,
		duration = 0.5,
		color = color,
		text = text,
		tone = { pitch = 440, to = 660 },
		volume = 0.25,
	}
end

define.cue("struck", {
	flash = "#ffffff",
	duration = 0.15,
	animation = "wobble",
	particles = { { color = "#ffd9a0", count = 6 } },
	tone = { pitch = 200, to = 110, noise = 0.5, duration = 0.06 },
	volume = 0.2,
})
define.cue("mended", { particles = { { color = paint.LIFE, count = 8, speed = 2.5, rise = 2, duration = 0.7 } } })
define.cue("felled", { particles = { { color = "#b9ad94", count = 22, size = 0.15, duration = 0.7, bright = false } } })
define.cue("fizzle", { particles = { { color = paint.INK, count = 4, speed = 2.5, size = 0.05 } } })
define.cue(
	"loosed",
	{ animation = "recoil", tone = { pitch = 700, to = 350, noise = 0.4, duration = 0.05 }, volume = 0.15 }
)
define.cue("interrupted", { text = "Interrupted", color = paint.ICE })
define.look("skill.attack", { on = { cast = "loosed" } })

define.cue("risen", burst(paint.GOLD, 1.1))
define.cue("recipe", burst(paint.ICE, 1.2))
define.cue("howl", burst(paint.LIFE, 6))
define.cue("ring_snaps", burst(paint.FIRE, 3))
define.cue("backstab", burst(paint.BLOOD, 0.9, "Backstab"))
define.cue("bloom", burst(paint.LIFE, 1.5, "Bloom"))
define.cue("backlash", with(burst(paint.MAGIC, 1.4, "Backlash"), { shake = 0.1 }))
define.cue("bounty", burst(paint.GOLD, 0.9, "Bounty"))
define.cue("quest_done", burst(paint.GOLD, 2, "Master hunter"))
define.cue("echo", burst(paint.MAGIC, 1.4, "Echo"))
define.cue("spikes", with(burst(paint.STEEL, 1.5), { shake = 0.1 }))
define.cue("deflect", burst(paint.ICE, 0.5))
define.cue("reflect", burst(paint.ICE, 1.4, "Reflected"))
define.cue("steal", burst(paint.MAGIC, 1, "Stolen"))
define.cue("eat", burst(paint.FIRE, 0.5, "Munch"))
define.cue("immune", burst(paint.STEEL, 0.8, "Immune"))
define.cue("purge", burst("#ffffff", 1.2, "Purged"))
define.cue("rewind", with(burst(paint.ICE, 1.2), { afterimage = true, duration = 0.8 }))
define.cue(
	"chant",
	{ shapes = { sketch.ring(0.6, paint.MAGIC, 0.04) }, grow_from = 3, duration = 0.5, animation = "chant" }
)
define.cue("zap", {
	shapes = { sketch.star(7, 0.9, 0.405, "#e6d2ff", { turn = 90, glow = 0.3 }) },
	particles = { { color = paint.MAGIC, count = 14, speed = 7 } },
	duration = 0.3,
	tone = { pitch = 900, to = 200, noise = 0.4 },
})
define.cue("blast", {
	shapes = { sketch.disc(0, 0, 2, "#ff8a3c80", { glow = 0.5 }), sketch.disc(0, 0, 1.1, "#ffe9b0c0", { glow = 0.6 }) },
	particles = {
		{ color = "#4a4550", count = 14, speed = 5, size = 0.35, duration = 0.9, rise = 1, bright = false },
		{ color = paint.FIRE, count = 40, speed = 11, size = 0.13, duration = 0.6 },
	},
	grow_from = 0.4,
	duration = 0.45,
	shake = 0.15,
	tone = { pitch = 110, to = 40, noise = 0.8, duration = 0.35 },
})
