-- The hero, seen from above: a cloak, a shield and a sword.

local animations = require("./motion")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

define.look("unit.hero", {
	name = "Hero",
	color = "#5aa9ff",
	health_ring = false,
	shapes = {
		sketch.polygon(
			{ 0, -0.85, -1.45, -0.95, -1.2, -0.3, -1.6, 0, -1.2, 0.3, -1.45, 0.95, 0, 0.85 },
			"#2f6fd6",
			{ outline = pen.INK }
		),
		sketch.polygon({ 0.9, 0.72, 2.3, 0.72, 2.7, 0.87, 2.3, 1.02, 0.9, 1.02 }, "#f4f9ff", { outline = "#5c7da6" }),
		sketch.line(0.9, 0.45, 0.9, 1.3, pen.GOLD, 0.2),
		sketch.oval(0, 0, 1.3, 2, "#8fa3bd", { outline = pen.INK }),
		sketch.disc(0.05, 0.75, 0.42, pen.STEEL, { outline = pen.INK }),
		sketch.disc(0.05, -0.75, 0.42, pen.STEEL, { outline = pen.INK }),
		{ at = v(0.72, -0.78), size = v(0.55, 1.3), turn = -30, color = "#2f6fd6", outline = pen.GOLD, width = 0.14 },
		sketch.disc(0.12, 0, 0.55, "#eef4fb", { outline = pen.INK }),
		sketch.line(0.47, -0.28, 0.47, 0.28, pen.INK, 0.13),
		sketch.oval(-0.15, 0, 0.9, 0.26, pen.GOLD),
	},
	points = { hand = v(1, -0.6) },
	animations = animations,
	on = { hit = "hero_hurt", death = "hero_falls" },
})

define.cue("hero_hurt", {
	flash = pen.BLOOD,
	shake = 0.06,
	duration = 0.12,
	animation = "flinch",
	tone = { pitch = 170, to = 90, noise = 0.4 },
	volume = 0.3,
})

define.cue("hero_falls", {
	shake = 0.25,
	duration = 0.7,
	particles = { { color = pen.BLOOD, count = 40, speed = 7, duration = 0.8 } },
	tone = { pitch = 220, to = 50, duration = 0.9 },
})

define.cue("refused", { color = "#ffb0a0", tone = { pitch = 130, duration = 0.07 }, volume = 0.2 })

define.cue("level_up", {
	text = "Level up",
	color = pen.GOLD,
	flash = pen.GOLD,
	duration = 1.1,
	grow_from = 0.2,
	shapes = {
		sketch.ring(2.2, pen.GOLD, 0.08, { glow = 0.4 }),
		sketch.star(12, 1.8, 0.7, sketch.fade(pen.GOLD, 0.25)),
	},
	particles = { { color = pen.GOLD, count = 40, speed = 4, rise = 4, duration = 1.1 } },
	tone = { pitch = 440, to = 1320, duration = 0.5 },
})

-- A light round the hero, and a pointer over them when a crowd could hide them.
define.hud("hero", function()
	local hero = world.data.hero
	if not (hero and hero.alive) then
		return {}
	end
	local pointer = sketch.polygon({ -0.2, -1.15, 0.2, -1.15, 0, -0.8 }, "#7fc4ff", { outline = pen.INK })
	pointer.at, pointer.width = hero.position, 0.04
	local is_crowded = #world:units({ center = hero.position, radius = 1.2, not_team = hero.team }) > 1
	return {
		ground = { { at = hero.position, size = v(0.02, 0.02), color = "#9db8ff48", glow = 3.6 } },
		overlay = { if is_crowded then pointer else nil },
	}
end)
