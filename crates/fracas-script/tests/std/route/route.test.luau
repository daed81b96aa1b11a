local route = require("@fracas/route")

local v = vector.create
local WAYS = {
	bend = route.new({ points = { v(4.5, 0.5), v(4.5, 2.5) }, reach = 0.01 }),
	patrol = route.new({ points = { v(2.5, 0.5), v(0.5, 0.5) }, reach = 0.01, loop = true }),
}

define.game({ stats = { speed = 2 } })
define.tile("floor", {})
define.tile("wall", { blocks = { "ground" } })
define.unit("walker", { controller = "walk", radius = 0.3 })
define.controller("walk", function(unit)
	unit.data.status = route.follow(unit, WAYS[unit.data.way])
end)

local function walker(way: string): Unit
	return world:spawn("walker", { position = v(0.5, 0.5), data = { way = way } })
end

local function draw(rows: { string })
	world:set_map({ rows = rows, legend = { ["."] = "floor", ["#"] = "wall" } })
end

test("a unit passes each point in turn, and stops at the last", function()
	local unit = walker("bend")
	expect.equal(route.remaining(unit, WAYS.bend), 6)
	world:run(2.5)
	expect.near(unit.position, v(4.5, 1.5), 0.05)
	expect.equal(unit.data.status, "running")
	world:run(1)
	expect.near(unit.position, v(4.5, 2.5), 0.02)
	expect.equal({ unit.data.status, route.remaining(unit, WAYS.bend) }, { "success", 0 })
end)

test("a loop never ends", function()
	local unit = walker("patrol")
	world:run(6.5)
	expect.near(unit.position, v(1.5, 0.5), 0.15)
	expect.equal(unit.data.status, "running")
end)

test("a unit goes back to where it first left before it goes on", function()
	local unit = walker("bend")
	world:run(0.5)
	route.leave(unit)
	unit.position = v(1.5, 2.5)
	route.leave(unit)
	expect.near({ route.strayed(unit), route.remaining(unit, WAYS.bend) }, { 2, 7 }, 0.01)
	world:run(0.5)
	expect.near(unit.position, v(1.5, 1.5), 0.02)
	world:run(1)
	expect.near(unit.position, v(2.5, 0.5), 0.05)
	expect.equal(route.is_away(unit), false)
end)

test("a place to return to that is walled off is skipped", function()
	draw({ ".....", ".....", "....." })
	local unit = walker("bend")
	route.leave(unit)
	unit.position = v(2.5, 0.5)
	world:set_tile(v(0.5, 0.5), "wall")
	world:run(0.5)
	expect.near(unit.position, v(3.5, 0.5), 0.02)
end)

test("a unit walks round a wall", function()
	draw({ "..#..", "..#..", "....." })
	local unit = walker("bend")
	world:run(6)
	expect.equal({ unit.data.status, unit.walked > 7 }, { "success", true })
end)

test("with no way on, following fails", function()
	draw({ "..#..", "..#..", "..#.." })
	local unit = walker("bend")
	world:run(1)
	expect.equal({ unit.data.status, unit.walked }, { "failure", 0 })
end)

test("a unit may start at a later point", function()
	local unit = walker("bend")
	route.start(unit, 2)
	world:run(3)
	expect.near(unit.walked, math.sqrt(20), 0.02)
end)

test("misuse says what is wrong", function()
	expect.fails(function()
		route.new({ points = { v(0, 0) }, loops = true })
	end, 'no field "loops"')
	expect.fails(function()
		route.new({ points = { v(0, 0), { 1, 2 } } })
	end, "point 2 of the route is not a vector")
	expect.fails(function()
		route.follow(walker("bend"), { v(0, 0) })
	end, "a route from route.new")
end)
