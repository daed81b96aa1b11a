-- What the hero leaves on the field: the laser, the black hole, the ball, the shield, barrels and mines.

local body = require("./body")
local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v, INK = vector.create, paint.INK

-- A beam has no use for its radius, but shapes are measured in it, so the picture is made in metres and converted.
local function draw_laser(beam: Area): paint.Shapes
	local tip = v(beam.clear_length, 0)
	local start = v(math.min(0.8, tip.x), 0)
	local power = math.min(1, 0.3 + beam.elapsed * 8, 0.2 + beam.remaining * 6)
		* (1 + 0.1 * math.sin(beam.elapsed * 70))
	local shapes = {
		sketch.line(start.x, start.y, tip.x, tip.y, "#2f9dff70", 0.34 * power, { glow = 1.1 * power }),
		sketch.line(start.x, start.y, tip.x, tip.y, paint.CYAN, 0.22 * power, { glow = 0.2 }),
		sketch.line(start.x, start.y, tip.x, tip.y, paint.WHITE, 0.11 * power),
	}
	for _, at in { start, tip } do
		table.insert(shapes, paint.light(paint.CYAN, 0.9, 1.5 * power, at))
		table.insert(shapes, sketch.star(6, 0.5, 0.15, "#ffffff", { at = at, turn = beam.elapsed * 500 + 90 }))
	end
	local previous = start
	for step = 1, (tip.x - start.x) // 0.3 do
		local point = start
			+ v(0.3 * step, 0.3 * power * math.sin(step * 1.1 - beam.elapsed * 45) * math.sin(step * 2.7))
		table.insert(shapes, sketch.line(previous.x, previous.y, point.x, point.y, "#d8f8ffc0", 0.03))
		previous = point
	end
	return paint.scaled(1 / beam.radius, shapes)
end

define.look("area.laser", { draw = draw_laser, on = { place = "laser_on" } })

define.cue("laser_on", {
	duration = 1,
	shake = 0.04,
	tone = { pitch = 900, to = 500, duration = 1, noise = 0.15 },
	volume = 0.25,
})

define.look("area.black_hole", {
	shapes = sketch.join(
		{ color = "#12042870", outline = "#a66bff70", width = 0.008 },
		paint.light("#8a3dff", 1, 1.1),
		sketch.each_with(
			paint.around(5, function(angle)
				return paint.swoosh(angle, angle + 170, 0.97, 0.2, "#a66bff90", 0.035)
			end),
			{ spin = 130 }
		),
		sketch.each_with(
			paint.around(3, function(angle)
				return paint.swoosh(angle, angle + 200, 0.62, 0.2, "#ffa8f0c0", 0.022)
			end),
			{ spin = 260 }
		),
		paint.around(18, function(angle)
			local radius = 0.35 + (angle * 7 % 120) / 200
			return {
				at = sketch.polar(angle, radius),
				radius = 0.01,
				color = "#f0e0ff",
				glow = 0.025,
				spin = 90 / radius,
			}
		end),
		{ radius = 0.21, color = "#030008", outline = "#ffd0fa", width = 0.018, glow = 0.16, pulse = 0.05 }
	),
	on = { place = "hole_opens", area_end = "hole_closes" },
})

define.cue("hole_opens", {
	grow_from = 0.05,
	shake = 0.08,
	shapes = { sketch.ring(3, paint.VIOLET, 0.08, { glow = 0.4 }) },
	tone = { pitch = 160, to = 40, duration = 0.9, noise = 0.2 },
})

define.cue("hole_closes", {
	duration = 0.3,
	grow_from = 8,
	shapes = { paint.light(paint.VIOLET, 1, 0.4), sketch.ring(0.35, paint.VIOLET, 0.02) },
	particles = { { color = paint.VIOLET, count = 30, speed = 9, duration = 0.6 } },
})

define.look("area.boosted_ball", {
	shapes = sketch.join(
		paint.light(paint.GOLD, 0.8, 4.2),
		{ size = v(3.2, 1.3), outline = "#fff3c4c0", width = 0.07, spin = -150 },
		{ size = v(1.3, 3.2), outline = "#fff3c4c0", width = 0.07, spin = -150 },
		sketch.disc(0, 0, 1, "#ffc53d", { glow = 0.4 }),
		sketch.disc(0, 0, 0.72, "#fff3c4"),
		sketch.each_with(
			paint.around(3, function(angle)
				return paint.swoosh(angle, angle + 120, 0.15, 0.95, paint.ORANGE, 0.18)
			end),
			{ spin = 300 }
		)
	),
	trail = { color = "#ffb02ea0", duration = 1.2, width = 1.8 },
	on = { area_end = "ball_bursts" },
})

define.cue("ball_bursts", { particles = { { color = paint.GOLD, count = 24, speed = 6, duration = 0.6 } } })

define.cue("swallow", {
	duration = 0.3,
	grow_from = 3,
	shapes = { sketch.ring(0.25, paint.WHITE, 0.03, { glow = 0.1 }) },
	particles = { { color = paint.GOLD, count = 8 } },
	tone = { pitch = 300, to = 700 },
	volume = 0.25,
})

define.look("area.orbiting_shield", {
	shapes = sketch.join(
		paint.light(paint.CYAN, 0.5, 2.2),
		sketch.each_with({
			sketch.star(3, 0.95, 0.95, "#4fdcff50", { turn = 90, outline = "#bff3ff", width = 0.09 }),
			paint.around(6, function(angle)
				return {
					shape = "line",
					at = sketch.polar(angle, 0.4),
					to = sketch.polar(angle, 0.95),
					color = "#bff3ff90",
					width = 0.05,
				}
			end),
			sketch.star(3, 0.4, 0.4, "#e6fbff", { turn = 90, glow = 0.3 }),
		}, { spin = 90, upright = true })
	),
	trail = { color = "#4fdcff70", duration = 0.45, width = 1.3 },
})

define.cue("block", {
	duration = 0.25,
	grow_from = 0.3,
	shapes = { sketch.star(4, 0.6, 0.1, paint.WHITE, { glow = 0.2 }) },
	particles = { { color = paint.CYAN, speed = 7 } },
	tone = { pitch = 1400, to = 1100 },
	volume = 0.25,
})

define.look("unit.barrel", {
	name = "Barrel",
	color = paint.ORANGE,
	health_ring = false,
	points = body.POINTS,
	shapes = sketch.each_with({
		paint.box(v(0, 0), v(1.6, 1.9), "#d9621e", INK),
		sketch.line(-0.5, -0.7, -0.5, 0.85, "#ff9d4d", 0.2),
		sketch.line(-0.8, 0.68, 0.8, 0.68, "#4a2412", 0.14),
		{ at = v(0, -0.75), size = v(1.6, 0.7), color = "#7d3814", outline = "#ffb877" },
		sketch.polygon({ 0, -0.28, 0.42, 0.45, -0.42, 0.45 }, paint.GOLD, { outline = INK }),
		{ at = v(0.25, -0.8), radius = 0.16, color = "#fff3c4", glow = 0.6, pulse = 0.3 },
	}, { upright = true }),
	draw = function(barrel)
		return body.health_bar(barrel, paint.GOLD, 1.6)
	end,
	dead = body.remains("#d9621e"),
	animations = { hurt = { poses = { { at = 0.2, scale = v(1.2, 0.85) } } } },
	on = { spawn = "dust" },
})

define.look("area.mine", {
	shapes = sketch.join(
		sketch.ring(1, "#ff8a2e70", 0.06),
		sketch.star(6, 0.72, 0.5, paint.STEEL, { turn = 90, outline = INK }),
		{ radius = 0.24, color = paint.ORANGE, glow = 0.7, pulse = 0.4 }
	),
})

-- It lasts one tick, and the "explosion" cue is its picture.
define.look("area.blast", { hidden = true })
