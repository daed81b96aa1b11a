-- What is drawn on the ground besides the tiles.
local map = require("../../map")
local sketch = require("@fracas/shapes")

local v = vector.create

-- An arrow where each route starts, and dots along the one through the air.
local shapes = {}
for name, way in map.routes do
	local color = if name == "air" then "#d5c2ff" else "#c8382e"
	local arrow = { -0.25, -0.35, 0.35, 0, -0.25, 0.35, -0.08, 0 }
	table.insert(shapes, sketch.polygon(arrow, color, { at = way.points[1], pulse = 0.15 }))
	for index = 2, if name == "air" then #way.points else 0 do
		local from, to = way.points[index - 1], way.points[index]
		local dots = vector.magnitude(to - from) // 0.9
		for dot = 1, dots do
			local at = from + (to - from) * dot / dots
			table.insert(shapes, sketch.disc(at.x, at.y, 0.06, sketch.fade(color, 0.45)))
		end
	end
end

-- Woods round the edge of the map, with gaps where the routes come in.
local function tree(x: number, y: number, turn: number)
	for _, way in map.routes do
		if vector.magnitude(way.points[1] - v(x, y)) < 1.7 then
			return
		end
	end
	local color = if turn % 3 == 0 then "#2b5233" else "#23452c"
	local crown = { at = v(x, y), turn = turn * 37, outline = "#152a1c", width = 0.05 }
	table.insert(shapes, sketch.star(7, 0.95 + 0.1 * (turn % 4), 0.75, color, crown))
end
for x = 0, map.size.x, 1.5 do
	tree(x, -0.6, x // 1.5)
	tree(x, map.size.y + 0.6, x // 1.5 + 1)
end
for y = 1, map.size.y, 1.5 do
	tree(-0.6, y, y // 1.5)
	tree(map.size.x + 0.6, y, y // 1.5 + 2)
end

return shapes
