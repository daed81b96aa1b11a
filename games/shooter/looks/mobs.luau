-- The mobs. Each has its own outline and colour, and all are warmer than the ground and the heroes.

local body = require("./body")
local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v, INK = vector.create, paint.INK

type Mob = { name: string, color: string, shapes: { any }, animations: { [string]: any }?, trail: any }

local function define_mob(id: string, mob: Mob)
	define.cue(`{id}_death`, {
		duration = 0.35,
		grow_from = 0.2,
		shake = 0.04,
		shapes = { paint.light(mob.color, 0.9, 1.6), sketch.ring(0.85, mob.color, 0.05) },
		particles = {
			{ color = mob.color, count = 18, speed = 7, size = 0.09, duration = 0.55 },
			{ color = paint.WHITE, count = 6, speed = 9, size = 0.05 },
		},
		tone = { pitch = 320, to = 60, duration = 0.2, noise = 0.5 },
		volume = 0.3,
	})
	define.look(`unit.{id}`, {
		name = mob.name,
		color = mob.color,
		health_ring = false,
		points = body.POINTS,
		shapes = paint.scaled(1.1, { paint.light(mob.color, 0.3, 2.4), mob.shapes }),
		draw = function(unit)
			return body.health_bar(unit, paint.RED, 1.7)
		end,
		dead = body.remains(mob.color),
		trail = mob.trail,
		animations = body.animations(mob.animations),
		on = { death = `{id}_death` },
	})
end

define_mob("grunt", {
	name = "Grunt",
	color = "#ff5a48",
	shapes = {
		paint.mirrored({
			sketch.line(-0.4, 0.4, -0.95, 1, "#b5382f", 0.16),
			sketch.line(-0.1, 0.4, -0.25, 1.15, "#b5382f", 0.16),
			sketch.line(0.2, 0.4, 0.45, 1, "#b5382f", 0.16),
			sketch.polygon({ 0.5, 0.3, 0.75, 0.85, 1.25, 0.75, 1.65, 0.2, 1.05, 0.42 }, "#ffe3c4", { outline = INK }),
		}),
		{ at = v(-0.2, 0), size = v(1.7, 1.45), color = "#e0433a", outline = INK },
		paint.mirrored({ { at = v(-0.25, 0.3), size = v(1.05, 0.34), color = "#ff8263" } }),
		sketch.line(-1, 0, 0.4, 0, "#5c1620", 0.1),
		{ at = v(0.58, 0), size = v(0.8, 0.95), color = "#5c1620", outline = INK },
		paint.mirrored({ sketch.disc(0.72, 0.22, 0.12, paint.GOLD, { glow = 0.22 }) }),
	},
})

define_mob("gunner", {
	name = "Gunner",
	color = paint.PINK,
	shapes = {
		paint.mirrored({
			paint.box(v(-0.1, 0.75), v(1.7, 0.5), "#3c2a4c", INK),
			sketch.line(-0.75, 0.78, 0.55, 0.78, "#8a6aa3", 0.12),
		}),
		paint.box(v(0.95, 0), v(1.2, 0.38), "#e7d3f2", INK),
		sketch.polygon(
			{ 0.8, -0.35, 0.8, 0.35, 0.2, 0.7, -0.75, 0.55, -0.75, -0.55, 0.2, -0.7 },
			"#c23c9e",
			{ outline = INK }
		),
		{ radius = 0.42, color = "#39122f", outline = "#ff9be2", width = 0.08 },
		sketch.disc(0.08, 0, 0.18, "#ffe0f6", { glow = 0.35 }),
	},
})

define_mob("bomber", {
	name = "Bomber",
	color = paint.GOLD,
	trail = { color = "#ff8a2e80", duration = 0.35, width = 1.2 },
	shapes = {
		sketch.star(8, 1.25, 0.78, "#ffb02e", { spin = 200, outline = INK }),
		{ radius = 0.78, color = "#33261c", outline = paint.GOLD },
		{ radius = 0.38, color = paint.ORANGE, glow = 0.5, pulse = 0.25 },
		sketch.disc(0.1, 0, 0.18, "#fff6d8"),
	},
	animations = {
		["swing.1"] = { duration = 0.62, priority = 2, poses = { { at = 1, scale = v(1.6, 1.6) } } },
		["swing.2"] = { duration = 0.62, priority = 2, poses = { { at = 1, scale = v(1.6, 1.6), turn = 90 } } },
	},
})

define_mob("wisp", {
	name = "Wisp",
	color = paint.VIOLET,
	trail = { color = paint.VIOLET, duration = 0.7, width = 1.5 },
	shapes = {
		sketch.polygon({ 0, 0.7, -1.2, 0.75, -0.75, 0.28, -1.7, 0, -0.75, -0.28, -1.2, -0.75, 0, -0.7 }, "#8a55f0c0"),
		{ radius = 0.72, color = "#c9a8ff", glow = 0.5, pulse = 0.06 },
		paint.mirrored({ { at = v(0.3, 0.27), size = v(0.42, 0.24), turn = -20, color = "#2a1260" } }),
		paint.around(3, function(angle)
			return { at = sketch.polar(angle, 1.2), radius = 0.1, color = "#f0e4ff", glow = 0.25, spin = 160 }
		end),
	},
})

define_mob("warlord", {
	name = "Warlord",
	color = paint.RED,
	shapes = {
		paint.mirrored({
			sketch.polygon({ -0.3, 0.3, -0.4, 1, -1.35, 0.95, -1, 0.55, -1.45, 0.15 }, "#6d1428", { outline = INK }),
			{ shape = "line", at = v(0.3, 0.2), to = sketch.polar(30, 1.35), color = "#cfb9c4", width = 0.17 },
			{ shape = "line", at = v(0.3, 0.1), to = sketch.polar(15, 1.45), color = "#cfb9c4", width = 0.17 },
		}),
		sketch.line(0, 0, 1.55, 0, "#f2e2e8", 0.2),
		sketch.star(6, 1, 0.82, "#a31f38", { turn = 90, outline = INK, width = 0.06 }),
		paint.mirrored({
			sketch.polygon({ -0.5, 0.6, -0.35, 1.15, 0.3, 1.15, 0.85, 0.95, 0.2, 0.6 }, paint.GOLD, { outline = INK }),
		}),
		{ radius = 0.56, color = "#2b0c18", outline = paint.GOLD, width = 0.07 },
		sketch.star(5, 0.46, 0.2, paint.RED, { turn = 90, glow = 0.25, spin = 60 }),
		sketch.disc(0, 0, 0.15, "#fff0e0", { glow = 0.3 }),
	},
})

define.look("bullet.slug", {
	shapes = { paint.light(paint.RED, 0.7, 5), sketch.disc(0, 0, 1.15, paint.RED), sketch.disc(0, 0, 0.6, "#ffe6ea") },
	trail = { color = paint.RED, duration = 0.18, width = 2 },
	on = { bullet_end = "slug_end" },
})

define.look("bullet.hex", {
	shapes = sketch.join(
		paint.light(paint.PINK, 0.7, 3.5),
		sketch.star(3, 1.4, 0.45, paint.PINK, { turn = 90, spin = 400 }),
		sketch.disc(0, 0, 0.35, paint.WHITE)
	),
	trail = { color = paint.VIOLET, duration = 0.5 },
	on = { bullet_end = "slug_end" },
})

define.cue("slug_end", { particles = { { color = paint.RED, count = 6, size = 0.06, duration = 0.25 } } })

define.cue("swipe", {
	duration = 0.25,
	grow_from = 0.6,
	shapes = sketch.join(
		paint.swoosh(-80, 80, 0.6, 0.6, "#ffe3c4", 0.13),
		paint.swoosh(-70, 70, 0.4, 0.4, "#ff5a48", 0.08)
	),
	tone = { pitch = 500, to = 200, noise = 0.9 },
	volume = 0.2,
})

-- The ring is the reach of the blast to come.
define.cue("fuse", {
	duration = 0.8,
	flash = paint.WHITE,
	shapes = { { radius = 1.8, color = "#ff456030", outline = paint.RED, width = 0.05 } },
	particles = { { color = paint.GOLD, count = 14, rise = 2, duration = 0.6, size = 0.05 } },
	tone = { pitch = 700, to = 1600, duration = 0.6 },
	volume = 0.25,
})

define.cue("arrive", {
	duration = 0.6,
	grow_from = 2,
	flash = paint.WHITE,
	shapes = { paint.light(paint.RED, 0.8, 1), sketch.ring(0.45, paint.RED, 0.04) },
	particles = { { color = paint.RED, speed = 2, rise = 3, duration = 0.7 } },
})
