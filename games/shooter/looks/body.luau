-- What the looks of all units share: a health bar, named points, and the moves that animation.luau asks for.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v = vector.create

local body = {}

body.POINTS = { head = v(0.2, 0), body = v(0, 0), muzzle = v(1.7, 0), feet = v(-0.4, 0) }

-- Shown above a unit once it is wounded. `lift` is in its radii, and the bar's thickness is the same for all.
function body.health_bar(unit: Unit, color: string, lift: number): paint.Shapes
	local share, thickness = unit.hp / unit:stat("max_hp"), 0.07 / unit.radius
	if share >= 1 then
		return {}
	end
	return sketch.each_with({
		sketch.line(-1.1, -lift, 1.1, -lift, "#05080cd0", thickness * 1.7),
		sketch.line(-1.05, -lift, -1.05 + 2.1 * share, -lift, color, thickness),
	}, { upright = true })
end

local function gait(lean: vector): { [string]: any }
	return {
		duration = 0.36,
		loops = true,
		poses = {
			{ at = 0, offset = lean },
			{ at = 0.25, offset = lean, turn = 7, scale = v(1.04, 0.96) },
			{ at = 0.75, offset = lean, turn = -7, scale = v(0.97, 1.03) },
			{ at = 1, offset = lean },
		},
	}
end

local function flinch(turn: number): { [string]: any }
	return { priority = 1, poses = { { at = 0.2, offset = v(-0.25, 0), scale = v(0.82, 1.15), turn = turn } } }
end

local function swing(turn: number): { [string]: any }
	return {
		duration = 0.8,
		priority = 2,
		poses = {
			{ at = 0.3, offset = v(-0.4, 0), scale = v(0.85, 1.15), turn = -turn },
			{ at = 0.42, offset = v(0.7, 0), scale = v(1.2, 0.9), turn = turn },
		},
	}
end

-- The common animations, under a unit's own.
function body.animations(own: { [string]: any }?): { [string]: any }
	local animations = {
		idle = { duration = 1.6, loops = true, poses = { { at = 0.5, scale = v(1.04, 1.04) } } },
		["idle.2"] = { duration = 2.4, loops = true, poses = { { at = 0.3, turn = 6 }, { at = 0.7, turn = -6 } } },
		["idle.3"] = { duration = 0.8, loops = true, poses = { { at = 0.5, offset = v(0.08, 0) } } },
		["move.forward"] = gait(v(0.12, 0)),
		["move.back"] = gait(v(-0.12, 0)),
		["move.left"] = gait(v(0, -0.12)),
		["move.right"] = gait(v(0, 0.12)),
		["hurt.1"] = flinch(10),
		["hurt.2"] = flinch(-25),
		["swing.1"] = swing(25),
		["swing.2"] = swing(-25),
		fire = {
			duration = 0.5,
			priority = 2,
			poses = { { at = 0.18 }, { at = 0.26, offset = v(-0.3, 0), scale = v(0.92, 1.05) }, { at = 0.7 } },
		},
	}
	for name, animation in own or {} do
		animations[name] = animation
	end
	return animations
end

-- A scorch mark and scraps.
function body.remains(color: string): paint.Shapes
	return sketch.join(
		sketch.star(7, 1.35, 0.8, "#050a0e60", { turn = 90 }),
		sketch.polygon({ -0.7, -0.3, -0.1, -0.7, 0.1, -0.1, -0.4, 0.2 }, sketch.fade(color, 0.4)),
		sketch.polygon({ 0.3, 0.1, 0.9, 0.3, 0.4, 0.75 }, sketch.fade(color, 0.35)),
		sketch.disc(0.7, -0.6, 0.16, sketch.fade(color, 0.4)),
		sketch.disc(-0.5, 0.8, 0.12, sketch.fade(color, 0.4))
	)
end

return body
