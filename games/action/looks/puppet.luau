-- A standing figure. Its trunk is a flat picture; its legs, eyes and weapon are placed round it by the way it faces.
-- Lengths are in the unit's radii.

local pen = require("./pen")
local sketch = require("@fracas/shapes")
local stances = require("./stances")

local v = vector.create

export type Build = {
	trunk: { Shape },
	limbs: string,
	eyes: { height: number, color: string },
	shoulder: number,
	rest: stances.Stance,
	--- `along` gives the point on screen at a distance from the hand.
	weapon: (along: (number) -> vector) -> { Shape },
	scarf: string?,
}

local SQUASH = math.cos(math.rad(pen.TILT))
local HIP = 1
local STRIDES_PER_METRE = 0.55

local function project(ground: vector, up: number): vector
	return v(ground.x, ground.y * SQUASH - up)
end

local function limb(from: vector, to: vector, color: string, width: number): { Shape }
	return {
		{ shape = "line", at = from, to = to, color = color, width = width },
		{ at = to, radius = width * 0.62, color = color },
	}
end

local function legs(unit: Unit, build: Build, heading: number): { Shape }
	local is_walking = unit.grounded and vector.magnitude(unit.velocity) > 0.5
	local swing = if is_walking then math.sin(unit.walked * STRIDES_PER_METRE * 2 * math.pi) else 0
	local shapes = {}
	for side = -1, 1, 2 do
		local hip = sketch.polar(heading + 90, side * 0.35)
		local step = if is_walking then swing * side * 0.7 else side * 0.3
		local lift = if unit.grounded then math.max(0, swing * side * 0.25) else 0.35 + side * 0.15
		shapes = sketch.join(
			shapes,
			limb(project(hip, HIP + 0.2), project(hip + sketch.polar(heading, step), lift), build.limbs, 0.4)
		)
	end
	return shapes
end

local function eyes(build: Build, heading: number): { Shape }
	local shapes = {}
	for side = -1, 1, 2 do
		local way = sketch.polar(heading + side * 28, 0.48)
		if way.y > -0.24 then
			table.insert(shapes, sketch.oval(way.x, way.y * 0.3 - build.eyes.height, 0.17, 0.26, build.eyes.color))
		end
	end
	return shapes
end

local function scarf(unit: Unit, build: Build, heading: number): { Shape }
	local length = 1.5 + math.min(vector.magnitude(unit.velocity), 9) * 0.16
	local neck = v(0, -build.shoulder - 0.25)
	local tip = neck + project(sketch.polar(heading, -length), math.sin(world.time * 11) * 0.18 + (length - 2.4) * 0.5)
	return {
		{
			shape = "polygon",
			points = { neck + v(0, -0.3), tip, neck + v(0, 0.3), neck + (neck - tip) * 0.1 },
			color = build.scarf,
		},
	}
end

local function arm(build: Build, stance: stances.Stance, heading: number): { Shape }
	local way, pitch = sketch.polar(heading + stance.yaw, 1), math.rad(stance.pitch)
	local hand = project(way * stance.reach, build.shoulder - 0.4 + math.sin(pitch) * 0.4)
	local step = project(way * math.cos(pitch), math.sin(pitch))
	local weapon = build.weapon(function(distance)
		return hand + step * distance
	end)
	return sketch.join(weapon, limb(project(way * 0.5, build.shoulder - 0.1), hand, build.limbs, 0.32))
end

local puppet = {}

-- A figure's stretch is along the screen's axes, since all of its shapes are upright.
local ANIMATIONS = {
	stretch = { duration = 0.28, poses = { { at = 0.3, scale = v(0.8, 1.2) } } },
	squat = { duration = 0.2, poses = { { at = 0.3, scale = v(1.2, 0.78) } } },
	lunge = { duration = 0.3, poses = { { at = 0.3, offset = v(0.5, 0), scale = v(1.08, 0.92) } } },
	rear = { duration = 0.45, poses = { { at = 0.85, offset = v(-0.3, 0), scale = v(0.95, 1.1) } } },
	flinch = { duration = 0.25, priority = -1, poses = { { at = 0.25, offset = v(-0.4, 0), scale = v(1.12, 0.88) } } },
}

function puppet.draw(unit: Unit, build: Build): { Shape }
	local heading = math.deg(math.atan2(unit.facing.y, unit.facing.x))
	local stance = stances.of(unit, build.rest)
	local body_heading = if unit.timeline and unit.timeline.id == "spin" then heading + stance.yaw else heading
	local behind, before = legs(unit, build, body_heading), eyes(build, body_heading)
	local function add(shapes: { Shape }, degrees: number)
		if math.sin(math.rad(degrees)) < -0.05 then
			behind = sketch.join(behind, shapes)
		else
			before = sketch.join(before, shapes)
		end
	end
	if build.scarf then
		add(scarf(unit, build, body_heading), body_heading + 180)
	end
	add(arm(build, stance, heading), heading + stance.yaw)
	-- The trunk comes again, to cover what is behind it.
	return sketch.each_with(sketch.join(behind, build.trunk, before), { upright = true })
end

--- The trunk on its side, and faded.
local function fallen(trunk: { Shape }): { Shape }
	local function tipped(point: vector?): vector?
		return point and v(point.y + 1.8, -point.x * SQUASH)
	end
	local shapes = sketch.each_with(trunk, { upright = true })
	for _, shape in shapes do
		shape.color, shape.at, shape.to = sketch.fade(shape.color, 0.6), tipped(shape.at), tipped(shape.to)
		shape.size = shape.size and v(shape.size.y, shape.size.x * SQUASH)
		shape.points = shape.points and table.clone(shape.points)
		for index, point in shape.points or {} do
			shape.points[index] = tipped(point)
		end
	end
	return shapes
end

--- Fills in a look. Afterimages copy only `shapes`, so the trunk is there too.
function puppet.look(look: { [string]: any }, trunk: { Shape }): { [string]: any }
	look.shapes = sketch.each_with(trunk, { upright = true })
	look.animations, look.health_ring = ANIMATIONS, false
	look.dead = fallen(trunk)
	look.on = { death = "collapse" }
	return look
end

return puppet
