-- What buffs show: health, the guard, a stun, and where a brute's blow will land. Lengths are in the carrier's radii.

local pen = require("./pen")
local sketch = require("@fracas/shapes")
local stances = require("./stances")

local v = vector.create

local SQUASH = math.cos(math.rad(pen.TILT))

--- Points along an arc on the ground, about the way a unit faces, lifted by `up`.
local function arc(unit: Unit, radius: number, degrees: number, up: number): { vector }
	local heading, points = math.deg(math.atan2(unit.facing.y, unit.facing.x)), {}
	local steps = math.ceil(degrees / 12)
	for step = 0, steps do
		table.insert(points, sketch.polar(heading + degrees * (step / steps - 0.5), radius) * v(1, SQUASH) - v(0, up))
	end
	return points
end

local function drawn(id: string, draw: (Unit) -> { Shape })
	define.look(`buff.{id}`, {
		draw = function(buff)
			return sketch.each_with(draw(buff.carrier), { upright = true })
		end,
	})
end

local function barrier(unit: Unit, color: string, radius: number): { Shape }
	local low, high, shapes = arc(unit, radius, 150, 0.3), arc(unit, radius, 150, 3), {}
	for index = 2, #low do
		table.insert(shapes, {
			shape = "polygon",
			points = { low[index - 1], low[index], high[index], high[index - 1] },
			color = sketch.fade(color, 0.28),
		})
		for _, edge in { low, high } do
			table.insert(shapes, { shape = "line", at = edge[index - 1], to = edge[index], color = color, width = 0.1 })
		end
	end
	return shapes
end

drawn("guard", function(unit)
	return if unit:buff("parry") then barrier(unit, pen.GOLD, 2.1) else barrier(unit, pen.FIGHTER, 1.8)
end)

drawn("stun", function()
	local stars = {}
	for index = 1, 3 do
		stars[index] = sketch.star(5, 0.32, 0.14, pen.GOLD)
		stars[index].at = sketch.polar(index * 120 + world.time * 300, 1) * v(1, 0.35) - v(0, 3.7)
	end
	return stars
end)

-- A brute is armoured from the start of an attack until just after the blow.
drawn("armour", function(unit)
	local blow = unit.timeline and stances.blow(unit.timeline)
	if not (blow and blow.args.radius) or unit.timeline.elapsed >= blow.at then
		return {}
	end
	local color = if blow.args.data.unblockable then pen.DANGER else pen.GOLD
	local function reach(share: number, outline: string?): Shape
		local points = arc(unit, blow.args.radius / unit.radius * share, blow.args.angle or 360, 0)
		if blow.args.angle then
			table.insert(points, vector.zero)
		end
		return { shape = "polygon", points = points, color = sketch.fade(color, 0.18), outline = outline, width = 0.06 }
	end
	return { reach(1, color), reach(unit.timeline.elapsed / blow.at) }
end)

drawn("reactions", function(unit)
	local share = unit.hp / unit:max_resource("hp")
	if share == 1 or not unit:has_tag("foe") then
		return {}
	end
	local y = -1 / unit.radius - 2.2
	return { sketch.box(0, y, 2.3, 0.28, pen.INK), sketch.box(1.1 * (share - 1), y, 2.2 * share, 0.18, pen.DANGER) }
end)

drawn("sprint", function(unit)
	local shapes, back = {}, -unit.facing * v(1, SQUASH)
	for index = 1, 3 do
		local at = v(0, -index * 0.7) + back * (1.2 + (world.time * 6 + index * 0.4) % 1)
		shapes[index] = { shape = "line", at = at, to = at + back * 1.3, color = "#ffffff70", width = 0.07 }
	end
	return shapes
end)

-- With no look, a buff that runs out would get an icon.
for _, id in { "parry", "stagger", "hit_stop" } do
	define.look(`buff.{id}`, {})
end

define.look("area.strike", { shapes = { { shape = "range", color = "#ffffff20" } } })
