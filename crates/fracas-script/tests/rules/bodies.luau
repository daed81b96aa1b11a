-- Solid bodies block and slide. Nobody is pushed, and crowds come to rest.
local at = vector.create
define.game({ stats = { speed = 4 } })
define.unit("walker", { solid = true })
define.unit("tower", { solid = true, radius = 1.5, stats = { speed = 0 } })
define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })
define.buff("phased", { immune = { "bodies" } })

local function put(id, x, y, more)
	local request = more or {}
	request.position = at(x, y)
	return world:spawn(id, request)
end

local function apart(one, other)
	return vector.magnitude(one.position - other.position)
end

local function map(rows)
	world:set_map({ rows = rows, legend = { ["."] = "floor", ["#"] = "wall" }, origin = at(-0.5, -0.5) })
end

local function open_map()
	world:set_map({ rows = table.create(40, string.rep(".", 40)), legend = { ["."] = "floor" }, origin = at(-20, -20) })
end

-- The deepest overlap, as a share of the distance at which two touch.
local function overlap(units)
	local places, deepest = {}, 0
	for index, unit in units do
		places[index] = { unit.position, unit.radius }
		for earlier = 1, index - 1 do
			local reach = places[index][2] + places[earlier][2]
			deepest = math.max(deepest, 1 - vector.magnitude(places[index][1] - places[earlier][1]) / reach)
		end
	end
	return deepest
end

-- The longest way that any unit goes in the next second, to and fro included.
local function stir(units)
	local ways, longest = table.create(#units, 0), 0
	for _ = 1, 50 do
		world:step()
		for index, unit in units do
			ways[index] += vector.magnitude(unit.velocity) * world.tick_length
			longest = math.max(longest, ways[index])
		end
	end
	return longest
end

test("a walker stops at one that stands, and does not push it", function()
	local walker, stander = put("walker", 0, 0), put("walker", 3, 0)
	walker:move(at(1, 0))
	world:run(2)
	expect.near({ walker.position, stander.position }, { at(2, 0), at(3, 0) }, 0.01)
end)

test("a walker slides round a body that it meets off centre", function()
	local walker, tower = put("walker", 0, 0.5), put("tower", 4, 0)
	walker:move(at(1, 0))
	for _ = 1, 150 do
		world:step()
		expect.near(overlap({ walker, tower }), 0, 0.01)
	end
	expect.equal(walker.position.x > 6, true)
end)

local PASSES = {
	["one that is not solid"] = function(other)
		other.solid = false
	end,
	["one on another layer"] = function(other)
		other.layer = "air"
	end,
	["a corpse"] = function(other)
		other:kill()
	end,
	["one that is immune to bodies"] = function(other)
		other:add_buff("phased")
	end,
}
for name, change in PASSES do
	test(`{name} does not block`, function()
		local walker = put("walker", 0, 0)
		change(put("walker", 2, 0))
		walker:move(at(1, 0))
		world:run(1)
		expect.near(walker.position, at(4, 0), 0.001)
	end)
end

test("it is body_radius that blocks", function()
	local walker = put("walker", 0, 0)
	put("tower", 4, 0, { body_radius = 0.5 })
	walker:move(at(1, 0))
	world:run(2)
	expect.near(walker.position, at(3, 0), 0.01)
end)

test("a forced move stops at a body, however fast", function()
	local stander = put("walker", 5, 0)
	for _, duration in { 0, 0.02, 0.5 } do
		local walker = put("walker", 0, 0)
		walker:force({ kind = "knockback", distance = 30, duration = duration })
		world:run(1)
		expect.near({ walker.position, stander.position }, { at(4, 0), at(5, 0) }, 0.01)
		walker:remove()
	end
end)

test("two that dash at each other do not pass", function()
	local left, right = put("walker", 0, 0), put("walker", 6, 0, { facing = at(-1, 0) })
	left:force({ distance = 10, duration = 0.04 })
	right:force({ distance = 10, duration = 0.04 })
	world:run(0.2)
	expect.near(right.position.x - left.position.x, 1, 0.01)
end)

test("a jump clears a body", function()
	local walker = put("walker", 0, 0)
	put("walker", 2, 0)
	walker:move(at(1, 0))
	walker:jump(10)
	world:run(1)
	expect.near(walker.position, at(4, 0), 0.001)
end)

local ARRIVALS = {
	["is spawned"] = function()
		return put("walker", 0, 0)
	end,
	["is put"] = function()
		local unit = put("walker", 5, 0)
		unit.position = at(0.2, 0)
		return unit
	end,
	["teleports"] = function()
		local unit = put("walker", 5, 0)
		unit:force({ kind = "teleport", point = at(0.2, 0) })
		return unit
	end,
	["is revived"] = function()
		local unit = put("walker", 5, 0)
		unit:kill()
		unit.position = at(0.2, 0)
		unit:revive()
		return unit
	end,
	["lands"] = function()
		local unit = put("walker", 5, 0)
		unit:jump(5)
		unit:force({ point = at(0.2, 0), duration = 0.3 })
		return unit
	end,
	["grows"] = function()
		local unit = put("walker", 0.7, 0, { radius = 0.1 })
		unit.radius = 0.5
		return unit
	end,
	["stops phasing"] = function()
		local unit = put("walker", 5, 0)
		unit:add_buff("phased", { duration = 0.5 })
		unit.position = at(0.2, 0)
		return unit
	end,
	["turns solid"] = function()
		local unit = put("walker", 0.2, 0, { solid = false })
		unit.solid = true
		return unit
	end,
}
for name, arrive in ARRIVALS do
	test(`one that {name} inside another is put beside it`, function()
		local stander = put("walker", 0, 0)
		local comer = arrive()
		world:run(1)
		expect.equal(stander.position, at(0, 0))
		expect.near(apart(stander, comer), 1.05, 0.06)
	end)
end

test("a tower that appears stays, and the others make way", function()
	local units = { put("walker", 0, 0), put("walker", 1, 0), put("tower", 0.2, 0) }
	world:step()
	expect.equal(units[3].position, at(0.2, 0))
	expect.near(overlap(units), 0, 0.01)
end)

test("one that makes way is not put through a wall", function()
	map({ ".#.", ".#.", ".#.", ".#.", ".#." })
	for _ = 1, 4 do
		expect.near(put("walker", 0, 0, { radius = 0.45 }).position.x, 0, 0.1)
	end
end)

for _, has_map in { false, true } do
	local where = if has_map then "on a map" else "with no map"
	local function arrives(units, goals, seconds)
		if has_map then
			open_map()
		end
		for index, unit in units do
			expect.equal(unit:move_to(goals[index]), true)
		end
		world:run(seconds)
		for index, unit in units do
			expect.near(unit.position, goals[index], 0.05)
		end
	end

	test(`move_to goes round a tower {where}`, function()
		put("tower", 5, 0)
		arrives({ put("walker", 0, 0) }, { at(10, 0) }, 3.2)
	end)

	test(`move_to goes round a row of towers {where}`, function()
		for row = -2, 2 do
			put("tower", 5, row * 3)
		end
		arrives({ put("walker", 0, 1) }, { at(10, 0) }, 8)
	end)

	test(`move_to finds its way out of a cup of bodies {where}`, function()
		for step = -4, 4 do
			put("walker", 3 + 3 * math.cos(step * 0.4), 3 * math.sin(step * 0.4))
		end
		arrives({ put("walker", 0, 0) }, { at(10, 0) }, 8)
	end)

	test(`walkers that meet head-on pass each other {where}`, function()
		arrives({ put("walker", 0, 0), put("walker", 8, 0) }, { at(8, 0), at(0, 0) }, 2.6)
	end)

	test(`two ranks pass through each other {where}`, function()
		local units, goals = {}, {}
		for row = 1, 6 do
			for _, x in { -6, 6 } do
				table.insert(units, put("walker", x, row * 1.2))
				table.insert(goals, at(-x * 1.5, row * 1.2))
			end
		end
		arrives(units, goals, 8)
	end)

	test(`a ring of walkers crosses its centre {where}`, function()
		local units, goals = {}, {}
		for index = 1, 12 do
			local place = at(math.cos(index * math.pi / 6), math.sin(index * math.pi / 6)) * 6
			units[index], goals[index] = put("walker", place.x, place.y), -place
		end
		arrives(units, goals, 8)
	end)

	test(`a fast walker overtakes a slow one {where}`, function()
		put("walker", 2, 0):move(at(0.25, 0))
		arrives({ put("walker", 0, 0) }, { at(15, 0) }, 5)
	end)
end

test("a body on the goal is walked up to", function()
	local walker, tower = put("walker", 0, 0), put("tower", 6, 0)
	expect.equal(walker:move_to(tower.position), true)
	world:run(2)
	expect.near({ walker.position, stir({ walker }) }, { at(4, 0), 0 }, 0.05)
end)

local ROOMS = {
	"......#......",
	"......#......",
	"......#......",
	".............",
	"......#......",
	"......#......",
	"......#......",
}

test("a crowd gets through a doorway", function()
	map(ROOMS)
	local units = {}
	for index = 0, 13 do
		local unit = put("walker", index // 7, index % 7, { radius = 0.4 })
		unit:move_to(at(12 - index // 7 * 2, index % 7))
		table.insert(units, unit)
	end
	world:run(12)
	for _, unit in units do
		expect.equal(unit.position.x > 7, true)
	end
end)

test("two that meet in a doorway both get through", function()
	map(ROOMS)
	local left, right = put("walker", 2, 3, { radius = 0.4 }), put("walker", 10, 3, { radius = 0.4 })
	left:move_to(at(11, 3))
	right:move_to(at(1, 3))
	world:run(8)
	expect.near({ left.position, right.position }, { at(11, 3), at(1, 3) }, 0.05)
end)

test("a crowd with one goal gets through a doorway", function()
	map(ROOMS)
	for index = 0, 20 do
		put("walker", index // 7, index % 7, { radius = 0.4 }):move_to(at(11, 3))
	end
	world:run(25)
	for _, unit in world:units() do
		expect.equal(unit.position.x > 6.5, true)
	end
end)

test("two groups that meet in a doorway both get through", function()
	map(ROOMS)
	local goals = {}
	for row = 1, 5 do
		for _, way in { { 2, 12 }, { 10, 0 } } do
			local unit = put("walker", way[1], row, { radius = 0.4 })
			unit:move_to(at(way[2], row))
			table.insert(goals, { unit, at(way[2], row) })
		end
	end
	world:run(25)
	for _, goal in goals do
		expect.near(goal[1].position, goal[2], 0.05)
	end
end)

test("one that a body holds up in a doorway goes on when it has gone", function()
	map(ROOMS)
	local walker, guard = put("walker", 0, 3, { radius = 0.4 }), put("walker", 6, 3, { radius = 0.4 })
	walker:move_to(at(12, 3))
	world:run(3)
	expect.equal({ walker.position.x < 6, guard.position }, { true, at(6, 3) })
	guard:kill()
	world:run(3)
	expect.near(walker.position, at(12, 3), 0.05)
end)

test("a walker takes the other door when a tower fills the first", function()
	map({ ".....#.....", "...........", ".....#.....", ".....#.....", ".....#.....", "..........." })
	local walker = put("walker", 0, 1, { radius = 0.4 })
	put("tower", 5, 1, { radius = 0.45 })
	walker:move_to(at(10, 1))
	world:run(6)
	expect.near(walker.position, at(10, 1), 0.05)
end)

define.controller("chaser", function(unit)
	unit:move_to(at(0, 0))
end)

test("chasers from one side surround their target", function()
	local prey, units = put("walker", 0, 0, { radius = 1 }), {}
	for index = 1, 6 do
		units[index] = put("walker", 4 + index * 1.1, 0, { controller = "chaser" })
	end
	world:run(8)
	for _, unit in units do
		expect.near(apart(unit, prey), 1.5, 0.15)
	end
	expect.near({ prey.position, stir(units) }, { at(0, 0), 0 }, 0.01)
end)

test("route and can_stand count bodies unless told not to", function()
	local walker = put("walker", 0, 0)
	put("tower", 5, 0)
	expect.equal({ world:can_stand(at(5, 1)), world:can_stand(at(5, 1), { solid = false }) }, { false, true })
	expect.equal({ walker:can_stand(at(0.1, 0)), walker:can_stand(at(3.2, 0)) }, { true, false })
	expect.equal(#world:route(at(2, 0), at(9, 0), { radius = 0.5 }) > 1, true)
	expect.equal(world:route(at(2, 0), at(9, 0), { radius = 0.5, solid = false }), { at(9, 0) })
end)

test("a route from where a solid unit stands is not blocked by that unit", function()
	expect.equal(world:route(put("walker", 0, 0).position, at(9, 0), { radius = 0.5 }), { at(9, 0) })
end)

define.controller("presser", function(unit)
	unit:move(if unit.position == vector.zero then nil else vector.normalize(-unit.position))
end)

local PRESSES = {
	["one move_to"] = function(x, y)
		put("walker", x, y):move_to(at(0, 0))
	end,
	["move_to in every tick"] = function(x, y)
		put("walker", x, y, { controller = "chaser" })
	end,
	["move in every tick"] = function(x, y)
		put("walker", x, y, { controller = "presser" })
	end,
	["spawning there"] = function()
		put("walker", 0, 0)
	end,
}
for name, press in PRESSES do
	test(`200 bodies pressed on a point by {name} overlap by at most a fifth, and come to rest`, function()
		for index = 0, 199 do
			press((index % 20 - 9.5) * 1.5, (index // 20 - 4.5) * 2.5)
		end
		local units = world:units()
		for _ = 1, 5 do
			world:run(2)
			expect.near(overlap(units), 0, 0.2)
		end
		-- A perfect packing would be 7.4 m in radius.
		expect.equal(#world:units({ center = at(0, 0), radius = 11 }), 200)
		expect.near(stir(units), 0, 0.05)
	end)
end
