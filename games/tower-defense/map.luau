-- The valley: two roads that join on their way to the base, and a shorter way through the air.
local route = require("@fracas/route")

define.tile("grass", {})
define.tile("road", {})
define.tile("yard", {})
define.tile("water", { blocks = { "ground" } })
define.tile("rock", { blocks = { "ground", "air" } })

local ROWS = {
	"..............................",
	"............#.................",
	"............#.................",
	"==========.....========.......",
	".........=.....=......=...##..",
	".........=.....=......=....#..",
	".........=.....=..~~..=.......",
	"...##....=.....=..~~..=.......",
	"...##....=======......=.......",
	"....#....=............=.......",
	".........=............=.......",
	".........=............=.......",
	".........=..~~~.......=====B..",
	"==========..~~~~..............",
	".............~~...##..........",
	"...................#..........",
	"..............................",
}

local function cell(x: number, y: number): vector
	return vector.create(x + 0.5, y + 0.5)
end

-- The reach is wide enough that a crowd need not queue for each corner.
local function road(points: { vector }): route.Route
	return route.new({ points = points, reach = 0.8 })
end

return {
	cell = cell,
	layout = { rows = ROWS, legend = { ["."] = "grass", ["="] = "road", B = "yard", ["~"] = "water", ["#"] = "rock" } },
	size = vector.create(#ROWS[1], #ROWS),
	base = cell(27, 12),
	hero = cell(24, 11),
	routes = {
		north = road({
			cell(0, 3),
			cell(9, 3),
			cell(9, 8),
			cell(15, 8),
			cell(15, 3),
			cell(22, 3),
			cell(22, 12),
			cell(27, 12),
		}),
		south = road({
			cell(0, 13),
			cell(9, 13),
			cell(9, 8),
			cell(15, 8),
			cell(15, 3),
			cell(22, 3),
			cell(22, 12),
			cell(27, 12),
		}),
		air = road({ cell(0, 11), cell(10, 10), cell(17, 5), cell(23, 9), cell(27, 12) }),
	},
}
