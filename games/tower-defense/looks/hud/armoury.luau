-- The panel beside the builder's map: equipment and skills for sale, and the achievements.
local achievements = require("../../match/achievements")
local equipment = require("../../equipment")
local looks = require("../skills")
local parts = require("./parts")
local pen = require("../pen")
local sketch = require("@fracas/shapes")
local skills = require("../../skills")
local words = require("./words")

local BUTTON = vector.create(88, 48)
local WIDTH = 2 * BUTTON.x + 4
local EDGE = { outline = pen.INK }
-- The points that the whole panel needs, from the top of the window.
local DEPTH = 610

local armoury = {}

local function item_picture(slot: string, color: string): pen.Picture
	if slot == "weapon" then
		return {
			sketch.polygon({ -0.5, 0.2, 0.6, -0.9, 1.1, -1.1, 0.9, -0.6, -0.2, 0.5 }, color, EDGE),
			sketch.line(-0.4, 0.4, -1, 1, pen.WOOD, 0.28),
			sketch.line(-0.8, -0.05, 0.05, 0.8, pen.GOLD, 0.24),
		}
	elseif slot == "armour" then
		return {
			sketch.polygon(
				{ -1.1, -0.8, -0.4, -1, 0, -0.6, 0.4, -1, 1.1, -0.8, 0.65, 0, 0.7, 1, -0.7, 1, -0.65, 0 },
				color,
				EDGE
			),
			sketch.line(0, -0.5, 0, 0.9, pen.shade(color, -0.4), 0.14),
		}
	elseif slot == "feet" then
		return { sketch.box(-0.3, -0.15, 0.8, 1.6, color), sketch.box(0.15, 0.65, 1.7, 0.65, color, { radius = 0.3 }) }
	end
	return {
		sketch.ring(0.7, pen.GOLD, 0.12, { at = vector.create(0, -0.3) }),
		sketch.disc(0, 0.5, 0.5, color, { glow = 0.3 }),
	}
end

local function ware(row: parts.Widget, is_owned: boolean, more: parts.Widget): parts.Widget
	return sketch.with({
		kind = "button",
		size = BUTTON,
		title = row.name,
		badge = if is_owned then "Own" else `${row.price}`,
		color = if is_owned then parts.GOOD else nil,
		background = if is_owned then "#1f3a2a" else nil,
		disabled = not is_owned and row.price > world.data.money,
	}, more)
end

local function trophies(): { parts.Widget }
	local listener, lines = world.data.base:buff("achievements"), {}
	local counts, earned = if listener then listener.data else {}, world.data.achievements or {}
	for index, achievement in achievements do
		local is_earned = table.find(earned, achievement.name) ~= nil
		local count = if is_earned then achievement.times else counts[achievement.name] or 0
		lines[index] = {
			kind = "bar",
			size = vector.create(WIDTH, 16),
			fill = count / achievement.times,
			color = if is_earned then "#a87f1e" else "#39465c",
			text = if is_earned then achievement.name else `{achievement.name}  {count}/{achievement.times}`,
			tooltip = achievement.goal,
		}
	end
	return lines
end

local function wares(): ({ parts.Widget }, { parts.Widget })
	local hero, items, lessons = world.data.hero, {}, {}
	for index, row in equipment.list do
		items[index] = ware(row, hero:item(row.id) ~= nil, {
			shapes = item_picture(row.slot, pen.color_of(row)),
			tooltip = words.item(row),
			input = "buy",
			value = { item = row.id },
		})
	end
	for _, row in skills.list do
		if (row.price or 0) > 0 then
			local more = {
				shapes = looks.pictures[row.id],
				tooltip = words.skill(row),
				input = "learn",
				value = { skill = row.id },
			}
			table.insert(lessons, ware(row, hero:skill(row.id) ~= nil, more))
		end
	end
	return items, lessons
end

-- With no room for the panel, a button swaps the build menu for the wares.
local function is_folded(view: parts.View): boolean
	local _, buttons = parts.thumbs(view)
	return view.size.y - buttons < DEPTH or view.size.x < parts.SLIM
end

-- The wares, while they take the build menu's place.
function armoury.menu(view: parts.View): { parts.Widget }?
	return if is_folded(view) and view.state.is_shopping then sketch.join(wares()) else nil
end

function armoury.panel(view: parts.View): parts.Widget
	if is_folded(view) then
		return {
			kind = "button",
			anchor = "top_right",
			offset = vector.create(0, 48),
			size = vector.create(196, 44),
			text = if view.state.is_shopping then "Towers" else "Equipment and skills",
			set = { is_shopping = not view.state.is_shopping },
		}
	end
	local items, lessons = wares()
	local column = parts.column({
		parts.text("EQUIPMENT", 12, parts.DIM),
		parts.grid(items, 2, 4),
		parts.text("HERO SKILLS", 12, parts.DIM),
		parts.grid(lessons, 2, 4),
		parts.text("ACHIEVEMENTS", 12, parts.DIM),
		parts.column(trophies(), { gap = 2 }),
	})
	return sketch.with(parts.panel(column, "top_right"), { offset = vector.create(0, 48) })
end

return armoury
