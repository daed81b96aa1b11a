-- The hero's view: a close camera, the skill bar, the hero's reach and a small map of the valley.
local looks = require("../skills")
local map = require("../../map")
local parts = require("./parts")
local pen = require("../pen")
local sketch = require("@fracas/shapes")
local skills = require("../../skills")
local words = require("./words")

local v = vector.create

local SPAN = 13
-- How far past the map's edge the camera may look, so that the panels never hide the hero.
local MARGIN = v(0.5, 2)
local MINIMAP = v(190, 112)
local MINIMAP_SCALE = 0.15

local hero_view = {}

local function skill_bar(hero: Unit, view: parts.View): parts.Widget
	local foe =
		world:units({ center = hero.position, radius = 10, not_team = hero.team, tag = "fighter", count = 1 })[1]
	local buttons = {}
	for _, row in skills.list do
		local skill = hero:skill(row.id)
		if not (skill or (row.key and row.price)) then
			continue
		end
		local left = if skill then skill.remaining else 0
		table.insert(buttons, {
			kind = "button",
			size = v(74, 64),
			shapes = if left > 0
				then pen.ghost(looks.pictures[row.id], vector.zero, 1, 0.6)
				else looks.pictures[row.id],
			title = row.name,
			badge = row.key,
			text = if left > 0 then tostring(math.ceil(left)) else nil,
			font_size = 22,
			fill = if left > 0 then left / row.cooldown else 0,
			color = if skill and row.key and left == 0 then pen.color_of(row) else nil,
			disabled = not skill,
			tooltip = words.skill(row) .. (if skill then "" else `\nLearn it for ${row.price} in the builder's view`),
			input = row.key and row.id,
			value = (foe or hero).position,
		})
	end
	return parts.panel(parts.grid(buttons, math.max(1, (view.size.x - 32) // 78), 4), "bottom")
end

local function small(point: vector): vector
	return (point - map.size / 2) * MINIMAP_SCALE
end

local function minimap(hero: Unit): parts.Widget
	local shapes = {}
	for name, way in map.routes do
		for index = 2, if name == "air" then 0 else #way.points do
			local from, to = small(way.points[index - 1]), small(way.points[index])
			table.insert(shapes, sketch.line(from.x, from.y, to.x, to.y, "#8a7450", 0.12))
		end
	end
	for _, unit in world:units({ count = 120 }) do
		local at = small(unit.position)
		local color = if unit == hero then "#ffffff" elseif unit.team == hero.team then "#50beff" else "#ff5f55"
		table.insert(shapes, sketch.disc(at.x, at.y, if unit == hero then 0.1 else unit.radius * 0.16, color))
	end
	return { kind = "button", anchor = "bottom_right", size = MINIMAP, shapes = shapes, background = "#1d3022ee" }
end

local function camera(hero: Unit, view: parts.View): parts.Widget
	local half = v(SPAN * view.size.x / math.max(1, view.size.y), SPAN) / 2
	local slack = vector.max(map.size / 2 + MARGIN - half, vector.zero)
	return { center = vector.clamp(hero.position, map.size / 2 - slack, map.size / 2 + slack), span = SPAN }
end

function hero_view.draw(screen: parts.Widget, view: parts.View)
	local hero = world.data.hero
	screen.camera = camera(hero, view)
	if world.outcome then
		return
	end
	table.insert(screen.ground, sketch.ring(hero:stat("range"), "#ffffff30", 0.03, { at = hero.position }))
	if hero.target then
		local at, radius = hero.target.position, hero.target.radius
		table.insert(screen.ground, sketch.star(4, radius + 0.55, radius + 0.1, "#ffd75e99", { at = at, turn = 45 }))
	end
	-- On a touch screen, the skills have buttons of their own, in the minimap's corner.
	if view.touch then
		table.insert(screen.widgets, sketch.with(minimap(hero), { anchor = "top_right", offset = v(0, 48) }))
		return
	end
	table.insert(screen.widgets, skill_bar(hero, view))
	if view.size.x >= parts.WIDE then
		table.insert(screen.widgets, minimap(hero))
	end
end

return hero_view
