-- What each entry of the log looks and sounds like. A cue has the name of the entry's kind.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

define.look("game", {
	name = "Duel of Cards",
	description = "Play cards and attack until the other hero has no health left.",
	color = "#0e1018",
})

local function ripple(color: string, text: string?, pitch: number): { [string]: any }
	return {
		shapes = { sketch.ring(1.35, color, 0.07, { glow = 0.25 }) },
		particles = { { color = color, count = 14, speed = 5, rise = 1.5, duration = 0.7 } },
		grow_from = 0.4,
		duration = 0.6,
		color = color,
		text = text,
		tone = { pitch = pitch, to = pitch * 1.5, duration = 0.12 },
		volume = 0.25,
	}
end

define.cue("turn", ripple(paint.GOLD, nil, 330))
define.cue("play", ripple(paint.MANA, nil, 390))
define.cue("skill", ripple("#ffb84d", "Spark", 520))
define.cue("heal", ripple(paint.READY, nil, 590))
define.cue("boost", ripple(paint.GOLD, "Stronger", 490))
define.cue("status", ripple("#bfeaff", nil, 660))
define.cue("block", ripple("#ffe58a", "Blocked", 880))
define.cue("silence", ripple(paint.MAGIC, "Silenced", 200))
define.cue("recall", ripple("#bfeaff", "Returned", 700))
define.cue("mana", ripple(paint.MANA, "Mana", 780))
define.cue("reveal", sketch.with(ripple(paint.MAGIC, "Secret!", 260), { shake = 0.08, duration = 1.2 }))
define.cue("cancel", ripple(paint.HARM, "Cancelled", 160))
define.cue("count", { particles = { { color = paint.GOLD, count = 8, rise = 3, duration = 0.8 } } })
define.cue("gain", { text = "+1 card", color = paint.GOLD })
define.cue("burn", { text = "Hand full", color = paint.HARM, particles = { { color = "#ff8a34", rise = 3 } } })
define.cue("draw", { tone = { pitch = 900, noise = 0.8, duration = 0.05 }, volume = 0.15 })
define.cue("refused", { tone = { pitch = 120, duration = 0.1 }, volume = 0.2 })

define.cue("summon", {
	animation = "arrive",
	particles = { { color = "#d9c9a0", count = 22, speed = 9, size = 0.12, bright = false } },
	tone = { pitch = 180, to = 110, noise = 0.3 },
})
define.cue("attack", { shapes = { sketch.ring(0.9, paint.HARM, 0.08) }, grow_from = 2 })
define.cue("lunge", { animation = "lunge" })
define.cue("damage", {
	animation = "flinch",
	flash = "#ff5a48",
	shake = 0.05,
	particles = { { color = "#ffb070", count = 16, speed = 9, size = 0.1 } },
	tone = { pitch = 220, to = 90, noise = 0.5 },
})
define.cue("death", {
	particles = {
		{ color = "#59607a", count = 26, speed = 6, size = 0.24, duration = 0.8, bright = false },
		{ color = "team", count = 16, speed = 5, rise = 2, duration = 0.9 },
	},
	tone = { pitch = 150, to = 50, noise = 0.4, duration = 0.25 },
})

-- It is 1 long, and is scaled to reach from the source of some damage to its target.
define.cue("streak", {
	shapes = { sketch.polygon({ 0.05, 0, 0.85, -0.016, 1, 0, 0.85, 0.016 }, "#ffd9a0", { glow = 0.03 }) },
	grow_from = 0.6,
	duration = 0.55,
})
