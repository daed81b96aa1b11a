-- The builder's view: the whole map, the build menu, the placement preview and the selected building's offers.
local armoury = require("./armoury")
local building = require("../../match/building")
local looks = require("../towers")
local map = require("../../map")
local parts = require("./parts")
local pen = require("../pen")
local sketch = require("@fracas/shapes")
local towers = require("../../units/towers")
local words = require("./words")

local v = vector.create

local BUTTON = v(104, 68)
-- The points that the panels take from the right and the bottom of the window.
local RIGHT, BOTTOM = 216, 100
local TOWER_RADIUS = 0.45

local builder = {}

local function right_of(view: parts.View): number
	return if view.size.x < parts.SLIM then 0 else RIGHT
end

-- The menu's shift and the width left for it. It goes between the touch controls, or above them on an upright screen.
local function place_of_menu(view: parts.View): (vector, number)
	local stick, buttons = parts.thumbs(view)
	if view.size.y > view.size.x then
		return v(0, -buttons), view.size.x - right_of(view)
	end
	return v(stick, 0), view.size.x - stick - math.max(right_of(view), buttons)
end

local function rows_of_menu(view: parts.View): (number, number)
	local _, width = place_of_menu(view)
	local across = math.max(1, (width - 36) // (BUTTON.x + 4))
	return math.ceil(#towers.buildable / across), across
end

local function offer(id: string, more: parts.Widget): parts.Widget
	local row = towers.rows[id]
	local is_dear = row.price > world.data.money
	local shapes = pen.ghost(looks.pictures[id], v(-0.85, 0.05), 0.95, if is_dear then 0.4 else 1)
	table.insert(
		shapes,
		sketch.text(0, 0, 0.8, `${row.price}`, if is_dear then parts.BAD else pen.GOLD, { at = v(1.45, 0) })
	)
	return sketch.with({
		kind = "button",
		size = BUTTON,
		shapes = shapes,
		title = row.name,
		tooltip = words.tower(row),
	}, more)
end

local function menu(view: parts.View): parts.Widget
	local buttons = {}
	for slot, id in towers.buildable do
		buttons[slot] = offer(id, {
			badge = if slot <= 9 then tostring(slot) else nil,
			selected = id == world.data.chosen,
			input = "choose",
			value = { tower = id },
		})
	end
	local _, across = rows_of_menu(view)
	local panel = parts.panel(parts.grid(armoury.menu(view) or buttons, across, 4), "bottom_left")
	panel.offset = place_of_menu(view)
	return panel
end

local function offers(built: Unit): parts.Widget
	local row, at, buttons = towers.rows[built.id], built.position, {}
	for index, id in towers.upgrades[built.id] do
		local badge = if index == 1 then "U" else nil
		buttons[index] =
			offer(id, { badge = badge, input = "upgrade", value = { at = at, to = id }, id = { upgrade = id } })
	end
	table.insert(buttons, {
		kind = "button",
		size = v(64, BUTTON.y),
		badge = "X",
		text = `+${building.refund(built)}`,
		title = "Sell",
		tooltip = "Returns 70% of all that was spent on it",
		input = "sell",
		value = { at = at },
	})
	local title = sketch.with(parts.text(row.name, 14, pen.GOLD), { tooltip = words.tower(row) })
	local panel = parts.panel(parts.column({ title, parts.row(buttons) }), "top")
	-- Near the top of the map it opens downward.
	return sketch.with(panel, { at = at, offset = v(0, if at.y < 4 then 132 else -24) })
end

local function reach(at: vector, range: number, color: string): pen.Picture
	return {
		sketch.ring(range, sketch.fade(color, 0.7), 0.05, { at = at, color = sketch.fade(color, 0.1) }),
		sketch.box(at.x, at.y, 1.1, 1.1, sketch.fade(color, 0.3), { outline = color, width = 0.06, radius = 0.15 }),
	}
end

local function label(screen: parts.Widget, text: string, cell: vector, color: string)
	table.insert(screen.widgets, sketch.with(parts.text(text, 13, color), { at = cell - v(0, 0.7) }))
end

local function preview(screen: parts.Widget, pointer: vector)
	local row, cell = towers.rows[world.data.chosen], building.cell_at(pointer)
	local objection = building.objection(row.id, cell)
		or (if row.price > world.data.money then "Not enough money" else nil)
	local color = if objection then parts.BAD else parts.GOOD
	pen.add(screen.ground, reach(cell, row.range, color))
	pen.add(screen.overlay, pen.ghost(looks.pictures[row.id], cell, TOWER_RADIUS, if objection then 0.3 else 0.7))
	label(screen, objection or `{row.name} ${row.price}`, cell, pen.shade(color, 0.75))
end

-- Fits the map into what the panels leave free.
local function camera(view: parts.View): parts.Widget
	local top, right = parts.top(view), right_of(view)
	local bottom = BOTTOM + (rows_of_menu(view) - 1) * (BUTTON.y + 4) - place_of_menu(view).y
	local scale =
		math.max(8, math.min((view.size.x - right - 10) / map.size.x, (view.size.y - top - bottom) / map.size.y))
	return { center = map.size / 2 + v(right - 10, bottom - top) / (2 * scale), span = view.size.y / scale }
end

function builder.draw(screen: parts.Widget, view: parts.View)
	local selected, is_on_map = building.selected(), view.hovered == nil and world:tile_at(view.pointer) ~= nil
	local pointed = is_on_map and building.at(view.pointer)
	screen.camera = camera(view)
	if world.outcome then
		return
	end
	if pointed and pointed ~= selected then
		pen.add(screen.ground, reach(pointed.position, pointed:stat("range"), "#ffffff"))
		label(screen, "Click to upgrade or sell", pointed.position, "#ffffff")
	elseif is_on_map and not selected then
		preview(screen, view.pointer)
	end
	table.insert(screen.widgets, menu(view))
	if selected then
		local upgrade = type(view.hovered) == "table" and towers.rows[view.hovered.upgrade]
		pen.add(
			screen.ground,
			reach(selected.position, if upgrade then upgrade.range else selected:stat("range"), pen.GOLD)
		)
		table.insert(screen.widgets, offers(selected))
	end
end

return builder
