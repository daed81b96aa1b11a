-- The camera, and guides on the ground: towers' reach, the foe under the pointer, a skill's range and casts to dodge.

local controls = require("../../match/controls")
local map = require("../../map")
local orders = require("../../units/orders")
local pen = require("../pen")
local sheets = require("../../sheets")
local sketch = require("@fracas/shapes")

-- Metres from the top of the stage to the bottom, and the fewest from side to side.
local SPAN, ACROSS = 15, 13
-- Metres outside a tower's reach at which its ring appears.
local WARNING = 3

local function circle(at: vector, radius: number, color: string, width: number): Shape
	return sketch.ring(radius, color, width, { at = at })
end

local function tower_rings(hero: Unit): { Shape }
	local shapes = {}
	for _, structure in world:units({ tag = "structure", team = 2 }) do
		local reach = sheets.unit[structure.id].reach + hero.radius
		if vector.magnitude(structure.position - hero.position) < reach + WARNING then
			local color = if structure.target == hero then "#ff4030" else "#ffb05080"
			table.insert(shapes, circle(structure.position, reach, color, 0.07))
		end
	end
	return shapes
end

local function casts(): { Shape }
	local shapes = {}
	for _, hero in world:units({ tag = "fighter.hero", seen_by = 1 }) do
		local timeline, from = hero.timeline, hero.position
		if timeline and timeline.skill == "longshot" then
			local to = from + timeline.direction * timeline:value("length")
			table.insert(shapes, sketch.line(from.x, from.y, to.x, to.y, sketch.fade(pen.TEAMS[hero.team], 0.3), 1))
		elseif timeline and orders.is_recalling(hero) then
			table.insert(shapes, sketch.disc(from.x, from.y, 1.2, "#bfe6ff30", { glow = 0.4 }))
			table.insert(shapes, circle(from, 0.2 + timeline.elapsed / timeline.duration, "#bfe6ff", 0.08))
		end
	end
	return shapes
end

local function guides(hero: Unit, view: any): { Shape }
	local row, target = view.hovered and sheets.skill[view.hovered], hero.target
	local pointed = view.pointer and controls.foe_at(hero, view.pointer)
	return sketch.join(
		if row and row.range then circle(hero.position, row.range, "#bfe6ffa0", 0.05) else nil,
		if pointed then circle(pointed.position, pointed.radius + 0.3, "#ffffffa0", 0.05) else nil,
		if target then circle(target.position, target.radius + 0.25, "#ff4030", 0.08) else nil
	)
end

--- A little ahead of the hero, and never far off the map. While dead, on a living ally.
local function camera(hero: Unit, size: vector): Camera
	local watched = if hero.alive then hero else world:units({ team = 1, tag = "fighter.hero" })[1] or hero
	local aspect = math.max(size.x, 1) / math.max(size.y, 1)
	local span = math.max(SPAN, ACROSS / aspect)
	local edge = math.min(12, span * aspect / 2)
	local x = math.clamp(watched.position.x + 2, edge, map.size.x - edge)
	local y = (watched.position.y + map.size.y / 2) / 2 + 0.7
	return { center = vector.create(x, y), span = span }
end

local function draw(_: number, view: any): Screen
	local hero = world.data.hero
	if not hero then
		return {}
	end
	local own = if hero.alive then sketch.join(tower_rings(hero), guides(hero, view)) else nil
	return { ground = sketch.join(casts(), own), camera = camera(hero, view.size) }
end

define.hud("ground", draw)

return draw
