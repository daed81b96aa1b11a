-- The whole lane in a corner. It shows all structures, but only the units that the player's team sees.

local layout = require("./layout")
local map = require("../../map")
local pen = require("../pen")
local sheets = require("../../sheets")
local sketch = require("@fracas/shapes")

local v = vector.create

local SIZE, MARGIN = v(332, 98), v(8, 8)
-- The length of a metre in a button's picture, whose unit is 0.38 of its height less a margin.
local METRE = (SIZE.x - MARGIN.x) / map.size.x / ((SIZE.y - MARGIN.y) * 0.38)
local GROUND =
	{ ["."] = "#2c4a30", ["="] = "#665a42", ["_"] = "#454a55", ["-"] = "#5e472c", ["~"] = "#2b566e", [";"] = "#3c8560" }

local function spot(point: vector): vector
	return (point - map.size / 2) * METRE
end

-- One box for each run of like cells in a row.
local land = {}
for y, row in map.layout.rows do
	local from = 1
	for x = 1, #row do
		local cell = row:sub(x, x)
		if cell == row:sub(x + 1, x + 1) then
			continue
		end
		if GROUND[cell] then
			local middle = spot(v((from - 1 + x) / 2, y - 0.5))
			table.insert(land, sketch.box(middle.x, middle.y, (x - from + 1.1) * METRE, 1.1 * METRE, GROUND[cell]))
		end
		from = x + 1
	end
end

local function markers(): { Shape }
	local shapes = {}
	local function mark(units: { Unit }, make: (Unit) -> any)
		for _, unit in units do
			table.insert(shapes, sketch.with(make(unit), { at = spot(unit.position) }))
		end
	end
	mark(world:units({ tag = "structure" }), function(unit)
		return { shape = "rectangle", size = v(3, 3) * unit.radius * METRE, color = pen.TEAMS[unit.team], turn = 45 }
	end)
	mark(world:units({ tag = "ward", seen_by = 1 }), function()
		return { radius = 0.5 * METRE, color = "#fff6c8" }
	end)
	mark(world:units({ tag = "fighter.creep", seen_by = 1 }), function(unit)
		return { radius = 0.45 * METRE, color = pen.TEAMS[unit.team] }
	end)
	mark(world:units({ tag = "fighter.hero", seen_by = 1 }), function(unit)
		local edge = if unit.player then "#ffffff" else pen.TEAMS[unit.team]
		return { radius = 1.05 * METRE, color = sheets.hero[unit.id].color, outline = edge, width = 0.45 * METRE }
	end)
	return shapes
end

define.hud("minimap", function(_: number, view: layout.View): Screen
	if not world.data.hero then
		return {}
	end
	local shapes = sketch.join(land, markers())
	local widget = { kind = "button", anchor = "bottom_right", size = SIZE, background = "#0d1a14f0", shapes = shapes }
	if not layout.is_roomy(view) then
		local scale = math.clamp(view.size.x - 310, 100, 220) / (SIZE.x - MARGIN.x)
		widget.anchor, widget.offset = "top_right", v(0, layout.drop(view))
		widget.size = (SIZE - MARGIN) * scale + MARGIN
	end
	return { widgets = { widget } }
end)

return { markers = markers }
