-- The sector, circle, rectangle or ring that a skill covers, drawn on the ground. A wind-up fills its shape: red for a
-- monster's, blue for the hero's. A skill whose key is held, or whose slot is under the pointer, shows where it would go.

local book = require("../../skills/book")
local controls = require("../../hero/controls")
local pen = require("../pen")
local sketch = require("@fracas/shapes")
local skills = require("@fracas/skills")

local v = vector.create

local FRIENDLY, HOSTILE = "#7fc4ff", "#ff4a3c"
-- What is drawn dropping on its spot during the wind-up.
local FALLING = { meteor = pen.FIRE, grave_fall = "#b9b4c8" }

--- The part of a row's shape that reaches `share` of the way out.
local function footprint(row: skills.Row, from: vector, direction: vector, share: number): Shape
	local turn = math.deg(math.atan2(direction.y, direction.x))
	if row.travel or row.selector == "rectangle" then
		local length = ((row.travel or 0) + row.distance) * share
		local size = v(length, row.width or row.distance * 2)
		return { shape = "rectangle", at = from + direction * length / 2, size = size, turn = turn }
	elseif row.selector == "sector" then
		return { shape = "sector", at = from, radius = row.distance * share, angle = row.angle, turn = turn }
	end
	return { shape = "circle", at = from, radius = row.distance * share }
end

local function indicator(row: skills.Row, from: vector, direction: vector, color: string, progress: number): { Shape }
	local edge = sketch.with(footprint(row, from, direction, 1), { outline = sketch.fade(color, 0.75), width = 0.04 })
	if row.selector == "ring" then
		local function band(share: number): Shape
			local width = (row.distance - row.inner) * share
			return { at = from, radius = row.inner + width / 2, outline = sketch.fade(color, 0.16), width = width }
		end
		return sketch.join({ edge, band(1), band(progress) }, sketch.each_with({ edge }, { radius = row.inner }))
	end
	edge.color = sketch.fade(color, 0.1)
	return sketch.join(
		{ edge },
		sketch.each_with({ footprint(row, from, direction, progress) }, { color = sketch.fade(color, 0.22) })
	)
end

--- Where the hero's skill would land if it were aimed at `point` now.
local function preview(hero: Unit, row: skills.Row, point: vector?): { Shape }
	local shapes = {}
	if row.aim == "target" or row.aim == "location" then
		shapes[1] = { at = hero.position, radius = row.reach, outline = sketch.fade(FRIENDLY, 0.3), width = 0.03 }
	end
	if row.aim == "target" then
		for _, choice in skills.castable(hero) do
			if choice.id == row.id then
				local target = choice.target
				table.insert(shapes, {
					at = target.position,
					radius = target.radius + 0.25,
					outline = FRIENDLY,
					width = 0.06,
					glow = 0.2,
				})
			end
		end
		return shapes
	end
	local offset = if point and point ~= hero.position then point - hero.position else hero.facing * row.reach
	local direction, from = vector.normalize(offset), hero.position
	if row.aim == "location" then
		from += direction * math.min(row.range, vector.magnitude(offset))
	end
	return sketch.join(shapes, indicator(row, from, direction, FRIENDLY, 0))
end

local function previewed(player: number, view: any, hero: Unit): (skills.Row?, vector?)
	if view.hovered then
		return skills.row(view.hovered), controls.nearest_foe_position(hero)
	end
	for _, id in book.bar do
		if world:input(player, id) and not hero.timeline then
			return skills.row(id), view.pointer
		end
	end
	return nil, nil
end

local function falling(color: string, point: vector, progress: number): { Shape }
	local at = point + v(3, -9) * (1 - progress ^ 2)
	return {
		{
			shape = "polygon",
			at = at,
			points = { v(-0.45, -0.15), v(0.9, -2.7), v(0.45, 0.15) },
			color = sketch.fade(color, 0.5),
		},
		{ at = at, radius = 0.48, color = "#4a3430", outline = color, glow = 0.7 },
	}
end

local function draw(player: number, view: any): Screen
	local ground, overlay = {}, {}
	for _, unit in world:units() do
		local cast = unit.timeline
		local row = cast and skills.row(cast.skill)
		local has_shape = row and row.selector and row.affects == "foes"
		if has_shape and cast.elapsed < row.windup then
			local from, progress =
				if row.aim == "location" then cast.point else unit.position, cast.elapsed / row.windup
			ground = sketch.join(
				ground,
				indicator(row, from, cast.direction, if unit.player then FRIENDLY else HOSTILE, progress)
			)
			overlay = sketch.join(overlay, if FALLING[row.id] then falling(FALLING[row.id], from, progress) else {})
		end
	end
	local hero = world.data.hero
	if hero and hero.alive then
		local row, point = previewed(player, view, hero)
		ground = sketch.join(ground, if row and row.selector then preview(hero, row, point) else {})
	end
	return { ground = ground, overlay = overlay }
end

define.hud("indicators", draw)

return draw
