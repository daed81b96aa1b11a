-- The hero: a trooper in white armour, trimmed in its player's colour.

local body = require("./body")
local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v, INK = vector.create, paint.INK

-- A hero is drawn larger than it is hit, which makes near misses feel fair.
local SIZE = 1.4
local MUZZLE = v(1.95 * SIZE, 0)
local TRIMS = { paint.CYAN, paint.LIME }

local function charge_glow(timeline: Timeline?): paint.Shapes
	if not (timeline and timeline.id == "charged_shot" and timeline.elapsed <= 0.1) then
		return {}
	end
	local charge = math.min(timeline.loops / 15, 1)
	local radius = 0.25 + 0.8 * charge
	return {
		paint.light(paint.BLUE, 0.8, 2 + 4 * charge, MUZZLE),
		{ at = MUZZLE, radius = radius, color = paint.CYAN, glow = 0.7, pulse = 0.08 },
		{ at = MUZZLE, radius = radius * 0.7, color = paint.WHITE },
		{ at = MUZZLE, radius = 2.6 - 1.2 * charge, outline = if charge == 1 then paint.GOLD else "#9fe8ff90" },
	}
end

local function draw(hero: Unit): paint.Shapes
	local trim = TRIMS[hero.player] or paint.CYAN
	return sketch.join(
		paint.scaled(SIZE, {
			paint.mirrored({ sketch.line(-0.3, 0.8, 0.2, 0.8, trim, 0.2, { glow = 0.15 }) }),
			paint.swoosh(-65, 65, 0.36, 0.36, trim, 0.28),
			sketch.line(1, 0, 1.6, 0, trim, 0.1, { glow = 0.15 }),
			sketch.ring(1.45, sketch.fade(trim, 0.55), 0.06),
		}),
		charge_glow(hero.timeline),
		body.health_bar(hero, paint.MINT, 2.5)
	)
end

define.look("unit.hero", {
	name = "Hero",
	color = paint.CYAN,
	health_ring = false,
	points = { head = v(0, 0), body = v(0, 0), muzzle = MUZZLE, feet = v(-0.6, 0) },
	shapes = paint.scaled(SIZE, {
		paint.light("#a8e4ff", 0.3, 6),
		paint.box(v(-0.65, 0), v(0.7, 1.1), "#3a4a66", INK),
		paint.mirrored({
			sketch.disc(-1, 0.3, 0.14, "#bff3ff", { glow = 0.35 }),
			sketch.line(0.1, 0.7, 0.95, 0.12, "#566a8c", 0.34),
		}),
		paint.box(v(1.15, 0), v(1.6, 0.36), "#2a3650", "#b8c8e0"),
		{ size = v(1.15, 1.7), color = "#7187ab", outline = INK },
		paint.mirrored({ paint.box(v(-0.05, 0.75), v(0.9, 0.62), "#e6effa", INK) }),
		{ radius = 0.58, color = "#f6faff", outline = INK },
		{ shape = "sector", radius = 0.54, angle = 150, color = "#10243a" },
	}),
	draw = draw,
	dead = paint.scaled(SIZE, body.remains("#e6effa")),
	on = { hit = "hero_hurt", heal = "healed", death = "hero_death" },
	animations = body.animations({
		charge = { duration = 0.12, priority = 2, loops = true, poses = { { at = 0.5, offset = v(-0.1, 0.05) } } },
		beam = { duration = 1.2, priority = 2, poses = { { at = 0.1, offset = v(-0.3, 0) }, { at = 0.9 } } },
		reload = {
			duration = 1.15,
			priority = 2,
			poses = { { at = 0.15, turn = -35 }, { at = 0.5, turn = -25 }, { at = 0.85, turn = -40 } },
			shapes = sketch.each_with(paint.swoosh(0, 140, 2.4, 2.4, paint.GOLD, 0.25), { spin = 620, upright = true }),
		},
		roll = {
			duration = 0.9,
			priority = 2,
			poses = {
				{ at = 0.2, scale = v(0.8, 0.8) },
				{ at = 0.78, scale = v(0.8, 0.8), turn = 720 },
				{ at = 1, turn = 720 },
			},
		},
	}),
})

define.cue("hero_hurt", {
	flash = paint.RED,
	duration = 0.25,
	shake = 0.1,
	particles = { { color = paint.RED, count = 10, speed = 6 } },
	tone = { pitch = 180, to = 70, duration = 0.18, noise = 0.4 },
})

define.cue("hero_death", {
	duration = 0.9,
	shake = 0.3,
	grow_from = 0.1,
	shapes = { sketch.ring(3, paint.CYAN, 0.08, { glow = 0.4 }) },
	particles = { { color = paint.CYAN, count = 60, speed = 10, duration = 0.9 } },
	tone = { pitch = 400, to = 40, duration = 0.9, noise = 0.3 },
})

define.cue("healed", {
	particles = { { color = paint.MINT, count = 8, speed = 1.5, rise = 2.5, duration = 0.8 } },
})
