-- The cues of the timelines' animation lanes, and of the states that have no timeline.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local function dust(count: number, speed: number): { [string]: any }
	return { color = pen.DUST, count = count, speed = speed, size = 0.13, rise = 0.7, bright = false }
end

local function stroke(shapes: { Shape }, animation: string?): { [string]: any }
	return { shapes = shapes, duration = 0.3, grow_from = 0.75, animation = animation }
end

define.cue("slash", stroke(pen.sweep(1.9, 0.7, 65, -65, "#b8f6ff"), "lunge"))

define.cue(
	"thrust",
	stroke({
		{
			shape = "polygon",
			points = { v(0.5, 0), v(1.9, -0.4), v(2.7, 0), v(1.9, 0.4) },
			color = sketch.fade(pen.FIGHTER, 0.55),
			glow = 0.2,
		},
		sketch.polygon({ 0.5, 0, 2.1, -0.1, 2.7, 0, 2.1, 0.1 }, pen.BLADE),
	}, "lunge")
)

local uppercut = stroke(pen.sweep(2.2, 1, -50, 50, pen.GOLD), "stretch")
uppercut.particles = { { color = pen.GOLD, count = 22, speed = 9, spread = 50, rise = 7 } }
define.cue("uppercut", uppercut)

define.cue("spin_start", { animation = "squat" })
define.cue(
	"spin",
	stroke(
		sketch.each_with(
			sketch.join(pen.sweep(1.8, 0.4, 150, 0, "#b8f6ff"), pen.sweep(1.8, 0.4, 330, 180, pen.FIGHTER)),
			{ spin = -1380 }
		)
	)
)
define.cue("spin_end", { particles = { dust(6, 4) } })

-- With no colour of its own, it takes that of the unit's look.
define.cue("afterimage", { afterimage = true, duration = 0.7 })

define.cue(
	"dash",
	{ animation = "squat", particles = { { color = pen.FIGHTER, count = 14, speed = 14, spread = 16, size = 0.05 } } }
)
define.cue("long_jump", {
	animation = "stretch",
	grow_from = 0.2,
	shapes = { sketch.ring(1.1, pen.FIGHTER, 0.06) },
	particles = { dust(12, 5) },
})
define.cue("dive", {
	animation = "stretch",
	afterimage = true,
	particles = { { color = pen.FIGHTER, speed = 2, rise = -8, duration = 0.25 } },
})
define.cue(
	"jump",
	{ animation = "stretch", particles = { dust(6, 3) }, tone = { pitch = 300, to = 520 }, volume = 0.15 }
)
define.cue("land", {
	animation = "squat",
	particles = { dust(8, 4) },
	tone = { pitch = 110, noise = 0.5, duration = 0.05 },
	volume = 0.2,
})
define.cue("sprint", { particles = { dust(10, 4) } })
define.cue("guard", { tone = { pitch = 700, duration = 0.04 }, volume = 0.1 })

define.cue("shockwave", {
	animation = "squat",
	duration = 0.45,
	grow_from = 0.4,
	shake = 0.18,
	shapes = { sketch.star(11, 2, 0.6, sketch.fade(pen.GOLD, 0.45)), sketch.ring(2.4, "#fff0c8", 0.1, { glow = 0.4 }) },
	particles = { dust(26, 11), { color = pen.LAVA, count = 20, speed = 8, rise = 4 } },
})

define.cue("swing_windup", { animation = "rear", flash = pen.GOLD, duration = 0.25 })
define.cue("slam_windup", { animation = "rear", flash = pen.DANGER, duration = 0.8 })
define.cue("swing", stroke(pen.sweep(2, 0.8, 60, -60, "#ff9a70"), "lunge"))
define.cue("aim", {
	animation = "rear",
	duration = 0.5,
	grow_from = 2.5,
	shapes = { sketch.ring(0.55, pen.MAGIC, 0.04, { glow = 0.15 }) },
})
define.cue("shoot", { animation = "lunge", particles = { { color = pen.MAGIC, spread = 50, speed = 6, rise = 2 } } })
