-- What the rules of the match show and play.
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local function ripple(radius: number, color: string): pen.Picture
	return { sketch.ring(radius, color, 0.08, { glow = 0.2 }) }
end

local function dust(count: number, speed: number): pen.Shape
	return { color = "#cbbd9f", count = count, speed = speed, size = 0.18, duration = 0.6, bright = false }
end

local function sparkle(color: string, count: number): pen.Shape
	return { color = color, count = count, speed = 2.5, duration = 0.8, rise = 2.5 }
end

define.cue(
	"wound",
	{ flash = "#ffffff", duration = 0.06, particles = { { color = "#ffe9b0", count = 3, size = 0.06 } } }
)

define.cue("coins", {
	color = pen.GOLD,
	duration = 1.1,
	particles = { sparkle(pen.GOLD, 5) },
	tone = { pitch = 1200, to = 1700, duration = 0.07 },
	volume = 0.15,
})

define.cue("built", {
	animation = "throb",
	particles = { dust(16, 3.5) },
	tone = { pitch = 160, to = 90, duration = 0.12, noise = 0.5 },
})

define.cue("upgraded", {
	animation = "throb",
	flash = pen.GOLD,
	grow_from = 0.3,
	shapes = ripple(1.1, pen.GOLD),
	particles = { sparkle(pen.GOLD, 20) },
	tone = { pitch = 440, to = 880, duration = 0.2 },
})

define.cue("sold", { particles = { dust(14, 2.5) } })
define.cue("trap_spent", { text = "Worn out", color = "#cbbd9f", particles = { dust(8, 2) } })
define.cue("bought", { flash = pen.GOLD, particles = { sparkle(pen.GOLD, 16) }, tone = { pitch = 660, to = 990 } })
define.cue("split", { grow_from = 0.2, shapes = ripple(1, "#8ff0e6"), tone = { pitch = 200, to = 500 }, volume = 0.2 })

define.cue("revive", {
	text = "Reborn!",
	color = "#ffa040",
	flash = "#ffa040",
	duration = 0.9,
	grow_from = 0.1,
	shapes = ripple(2.5, "#ffa040"),
	particles = { sparkle("#ff7a33", 40) },
	tone = { pitch = 220, to = 880, duration = 0.5 },
})

define.cue("breach", {
	shake = 0.25,
	grow_from = 0.2,
	shapes = ripple(2, "#ff5f55"),
	particles = { { color = "#ff7a33", count = 24, speed = 7, size = 0.16 }, dust(12, 4) },
	tone = { pitch = 120, to = 40, duration = 0.35, noise = 0.7 },
})

define.cue("ruin", { shake = 0.5, duration = 1, particles = { dust(70, 8), sparkle("#7fdcff", 40) } })

-- The HUD shows these three, so they only sound.
define.cue("refused", { tone = { pitch = 150, to = 120, duration = 0.12 }, volume = 0.3 })
define.cue("wave", { tone = { pitch = 165, to = 220, duration = 0.6 } })
define.cue("achievement", { tone = { pitch = 780, to = 1560, duration = 0.3 }, volume = 0.3 })
