-- What a way from cell to cell costs, and how far a budget goes.
local at = vector.create
define.game({ stats = { speed = 4 } })
define.unit("piece", { solid = true, radius = 0.4 })
define.tile("floor", {})
define.tile("mud", { cost = 5 })
define.tile("road", { cost = 0.25 })
define.tile("water", { blocks = { "ground" } })
local SQUARE = { diagonal = false }

-- The cell in column x and row y has its centre at (x, y), from 0.
local function map(...)
	local legend = { ["."] = "floor", m = "mud", r = "road", ["~"] = "water" }
	world:set_map({ rows = { ... }, legend = legend, origin = at(-0.5, -0.5) })
end

test("a step costs as the tile that it enters", function()
	map("m..")
	expect.equal({ world:route_cost(at(0, 0), at(2, 0)), world:route_cost(at(2, 0), at(0, 0)) }, { 2, 6 })
	expect.equal({ world:route_cost(at(0.2, 0), at(-0.3, 0.1)), world:cell_route(at(0, 0), at(0, 0)) }, { 0, {} })
end)

test("the cheapest way goes round mud, and out of its way for a road", function()
	map(".m.", "...")
	expect.equal(world:cell_route(at(0, 0), at(2, 0), SQUARE), { at(0, 1), at(1, 1), at(2, 1), at(2, 0) })
	map("......", "......", "rrrrrr")
	expect.equal(world:route_cost(at(0, 0), at(5, 0), SQUARE), 4.5)
end)

test("a diagonal step costs what is asked", function()
	map("...", "...", "...")
	local function cost(diagonal)
		return world:route_cost(at(0, 0), at(2, 2), { diagonal = diagonal })
	end
	expect.near({ cost(nil), cost(1), cost(1.5), cost(false) }, { 2 * math.sqrt(2), 2, 3, 4 })
end)

test("a diagonal step cuts no corner", function()
	map(".~", "..")
	expect.equal(world:route_cost(at(0, 0), at(1, 1)), 2)
end)

test("there is no way into a wall, across one or off the map", function()
	map(".~.")
	for _, goal in { at(1, 0), at(2, 0), at(-4, 0) } do
		expect.equal({ world:route_cost(at(0, 0), goal), world:cell_route(at(0, 0), goal) }, {})
	end
end)

test("a flier crosses water and pays 1 for every tile", function()
	map(".~m")
	expect.equal(world:route_cost(at(0, 0), at(2, 0), { layer = "air" }), 2)
end)

test("a request's costs replace the tiles', and an endless one closes a tile", function()
	map(".m.")
	expect.equal(world:route_cost(at(0, 0), at(2, 0), { costs = { mud = 2 } }), 3)
	expect.equal(world:route_cost(at(0, 0), at(2, 0), { costs = { mud = math.huge } }), nil)
end)

test("a solid unit closes its cell, but for the first", function()
	map("...")
	world:spawn("piece")
	local other = world:spawn("piece", { position = at(1, 0) })
	expect.equal(
		{ world:route_cost(at(0, 0), at(2, 0), { solid = false }), world:route_cost(at(0, 0), at(2, 0)) },
		{ 2 }
	)
	other:kill()
	expect.equal(world:route_cost(at(0, 0), at(2, 0)), 2)
end)

test("the cells within a budget come cheapest first, the edge included", function()
	map("m.r..")
	expect.equal(world:cells_within(at(1.2, 0), 1.25), {
		{ point = at(1, 0), cost = 0 },
		{ point = at(2, 0), cost = 0.25 },
		{ point = at(3, 0), cost = 1.25 },
	})
end)

test("rounding does not take a cell out of a budget", function()
	map("....")
	expect.equal(#world:cells_within(at(0, 0), 0.3, { costs = { floor = 0.1 } }), 4)
end)

test("cells_within agrees with route_cost", function()
	map("..m..", ".~~r.", "m.rr.", "..~..")
	local cells = world:cells_within(at(0, 0), math.huge)
	expect.equal(#cells, 17)
	for _, cell in cells do
		expect.near(world:route_cost(at(0, 0), cell.point), cell.cost)
	end
end)

test("costs are by the metre, and follow a change of tile", function()
	world:set_map({ rows = { "..." }, legend = { ["."] = "floor" }, cell = 2 })
	expect.equal(world:route_cost(at(1, 1), at(5, 1)), 4)
	world:set_tile(at(3, 1), "mud")
	expect.equal(world:route_cost(at(1, 1), at(5, 1)), 12)
end)

test("with no map the cost is the distance", function()
	expect.equal(world:route_cost(at(0, 0), at(3, 4)), 5)
end)

test("walking ignores costs", function()
	map(".m.", "...")
	local piece = world:spawn("piece")
	piece:move_to(at(2, 0))
	world:run(0.5)
	expect.near(piece.position, at(2, 0), 0.001)
end)
