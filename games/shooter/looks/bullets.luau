-- What the hero shoots and throws, with the cues that belong to each.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v, INK = vector.create, paint.INK

local function define_burst(id: string, color: string, size: number)
	define.cue(id, {
		duration = 0.15 + 0.15 * size,
		grow_from = 0.3,
		shake = 0.05 * size,
		shapes = { paint.light(color, 1, 1.8 * size), sketch.ring(0.7 * size, color, 0.05 * size) },
		particles = { { color = color, count = math.round(20 * size), speed = 4 + 6 * size, size = 0.06 } },
	})
end

define.look("bullet.bullet", {
	shapes = {
		paint.light(paint.GOLD, 0.55, 6),
		{ size = v(3.6, 1.6), color = paint.GOLD, glow = 0.8 },
		{ at = v(0.3, 0), size = v(2.2, 0.8), color = paint.WHITE },
	},
	trail = { color = paint.ORANGE, duration = 0.22, width = 1.8 },
	on = { bullet_end = "bullet_end" },
})
define_burst("bullet_end", paint.GOLD, 0.25)

define.look("bullet.charged_bullet", {
	shapes = sketch.join(
		paint.light(paint.BLUE, 0.9, 4.5),
		sketch.star(7, 1.4, 0.8, "#4fb8ffc0", { turn = 90, spin = 500 }),
		sketch.disc(0, 0, 0.9, paint.CYAN, { glow = 0.5 }),
		sketch.disc(0.12, 0, 0.65, paint.WHITE)
	),
	trail = { color = paint.BLUE, duration = 0.35, width = 2 },
	on = { bullet_end = "charged_end" },
})
define_burst("charged_end", paint.CYAN, 1.1)

define.cue("charging", {
	particles = { { color = paint.CYAN, count = 3, speed = 5, size = 0.05, duration = 0.3 } },
	tone = { pitch = 500, to = 700, duration = 0.08 },
	volume = 0.1,
})

define.look("bullet.missile", {
	shapes = sketch.join(
		paint.light(paint.ORANGE, 0.9, 9, v(-3, 0)),
		sketch.polygon({ -2, 0.9, -6.5, 0, -2, -0.9 }, paint.ORANGE),
		sketch.polygon({ -2, 0.5, -4.4, 0, -2, -0.5 }, "#fff3c4"),
		paint.mirrored({ sketch.polygon({ -0.4, 0.7, -2.6, 2, -2.1, 0.5 }, paint.ORANGE, { outline = INK }) }),
		paint.box(v(-0.3, 0), v(3.8, 1.7), "#eef3fa", INK),
		sketch.polygon({ 1.4, -0.85, 3.2, 0, 1.4, 0.85 }, paint.ORANGE, { outline = INK })
	),
	trail = { color = "#ffa860", duration = 0.9, width = 2 },
	on = { bullet_end = "missile_end" },
})
define_burst("missile_end", paint.ORANGE, 0.9)

local GRENADE = {
	paint.light(paint.LIME, 0.5, 4.5),
	{ radius = 1.35, color = "#4c7d2c", outline = INK, width = 0.25 },
	{ shape = "line", at = v(-1.25, 0), to = v(1.25, 0), color = paint.LIME, width = 0.45, spin = 400 },
	sketch.disc(0, 0, 0.5, "#f4ffd8", { glow = 0.6 }),
}

define.look("bullet.grenade", { shapes = GRENADE, trail = { color = paint.LIME, duration = 0.55, width = 1.3 } })

-- A ring shows how far the blast will reach, and fills as the fuse burns.
local function fuse_ring(area: Area, color: string): paint.Shapes
	local reach = area.data.radius / area.radius
	return {
		sketch.ring(reach, sketch.fade(color, 0.6), 0.03 / area.radius),
		{ radius = reach * math.min(area.elapsed / area.duration, 1), color = sketch.fade(color, 0.13) },
	}
end

define.look("area.resting_grenade", {
	shapes = sketch.each_with(GRENADE, { spin = 0 }),
	draw = function(area)
		return fuse_ring(area, paint.LIME)
	end,
})

define.look("area.barrel_fuse", {
	shapes = sketch.join(
		paint.light(paint.ORANGE, 1, 4),
		sketch.star(8, 1.3, 0.7, paint.ORANGE, { spin = 500 }),
		sketch.disc(0, 0, 0.65, "#fff3c4", { glow = 0.5 })
	),
	draw = function(area)
		return fuse_ring(area, paint.ORANGE)
	end,
})

define.cue("bounce", {
	duration = 0.3,
	grow_from = 0.2,
	shapes = { sketch.ring(0.45, "#a5f455b0", 0.04) },
	tone = { pitch = 260, to = 180, duration = 0.06 },
	volume = 0.2,
})

define.look("bullet.boomerang", {
	shapes = sketch.join(
		paint.light(paint.MINT, 0.55, 2.6),
		sketch.each_with({
			paint.swoosh(-50, 60, 1.05, 1.05, "#4dffc3b0", 0.12),
			paint.swoosh(130, 240, 1.05, 1.05, "#4dffc3b0", 0.12),
			paint.mirrored({
				sketch.polygon({ 0.65, 0, 0.2, 0.6, -0.5, 0.95, -0.25, 0.45, 0.1, 0 }, paint.MINT),
				sketch.line(0.52, 0, -0.25, 0.75, paint.WHITE, 0.1),
			}),
		}, { spin = 1000, upright = true })
	),
	trail = { color = "#4dffc380", duration = 0.35, width = 1.6 },
})

define.cue("catch", {
	duration = 0.25,
	grow_from = 2.5,
	shapes = { sketch.ring(0.3, paint.MINT, 0.04, { glow = 0.15 }) },
	tone = { pitch = 600, to = 1000, duration = 0.08 },
	volume = 0.3,
})

define.look("bullet.teleport_bullet", {
	shapes = sketch.join(
		paint.light(paint.BLUE, 0.9, 6),
		sketch.each_with({
			{ shape = "rectangle", size = v(3, 3), outline = "#9fc4ff", width = 0.22 },
			sketch.star(4, 1.7, 0.5, paint.WHITE, { glow = 0.6 }),
		}, { spin = 240 })
	),
	trail = { color = paint.BLUE, duration = 1, width = 1.2 },
	on = { bullet_end = "teleport_end" },
})
define_burst("teleport_end", paint.BLUE, 0.4)

local PORTAL = {
	paint.light(paint.BLUE, 1, 2),
	sketch.ring(0.8, "#9fc4ff", 0.06, { glow = 0.25 }),
	sketch.star(4, 1, 0.08, "#ffffff"),
}

define.cue("teleport_out", {
	duration = 0.5,
	grow_from = 2.2,
	shapes = paint.scaled(0.45, PORTAL),
	particles = { { color = paint.BLUE, count = 18, speed = 1.5, rise = 4, duration = 0.8 } },
})

define.cue("teleport_in", {
	duration = 0.45,
	grow_from = 0.2,
	flash = paint.WHITE,
	shapes = paint.scaled(1.4, PORTAL),
	particles = { { color = paint.CYAN, count = 22, speed = 8 } },
	tone = { pitch = 300, to = 1500, duration = 0.2 },
	volume = 0.3,
})
