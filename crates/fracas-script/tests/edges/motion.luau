-- Nothing passes through anything unseen, nothing is put where it cannot be, and a way that exists is found.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ stats = { speed = 4 } })
define.unit("dummy", { radius = 0.4 })
define.tile("floor", {})
define.tile("water", { blocks = { "ground" } })
define.tile("rock", { blocks = { "ground", "air" } })

local function map(rows, cell)
	world:set_map({ rows = rows, cell = cell, legend = { ["."] = "floor", ["~"] = "water", ["#"] = "rock" } })
end

define.area("trap", { radius = 0.3, on_enter = hurt })

test("a fast dash springs a trap that it crosses", function()
	world:place("trap", { position = at(3, 0) })
	local unit = world:spawn("dummy")
	unit:force({ kind = "dash", direction = at(1, 0), distance = 10, duration = 0.1 })
	world:run(1)
	expect.equal(unit.hp, 90)
end)

define.area("wave", { shape = "rectangle", length = 0.2, width = 10, speed = 100, duration = 1, on_enter = hurt })

test("a thin, fast wave hits all 50 in its way", function()
	for index = 1, 50 do
		world:spawn("dummy", { position = at(index * 1.37, 0) })
	end
	world:place("wave", { position = at(0, 0), direction = at(1, 0) })
	world:run(1)
	expect.equal(#world:events("hit"), 50)
end)

define.bullet("slug", { speed = 20, duration = 1, on_hit = hurt })
define.skill("rifle", { timeline = { nodes = { { action = "fire", args = { bullet = "slug", ahead = 1 } } } } })

test("a muzzle that pokes through a thin wall does not shoot through it", function()
	map({ "....#....", "....#....", "....#...." }, 0.5)
	local foe = world:spawn("dummy", { team = 2, position = at(4, 0.75) })
	world:spawn("dummy", { team = 1, position = at(1.6, 0.75), skills = { "rifle" } }):cast("rifle", { target = foe })
	world:run(1)
	expect.equal(foe.hp, 100)
end)

define.skill("call", { timeline = { nodes = { { action = "summon", args = { unit = "dummy" } } } } })

test("a summon that is aimed into rock appears where it can stand", function()
	map({ "....###", "....###", "....###" })
	local mage = world:spawn("dummy", { position = at(0.5, 1.5), skills = { "call" } })
	mage:cast("call", { point = at(5.5, 1.5) })
	local imp = world:units({ except = mage })[1]
	expect.equal(imp:can_stand(imp.position), true)
end)

test("a unit that lands in a lake does not walk across it", function()
	map({ "..~~~~~~~~~~..", "..~~~~~~~~~~..", "..~~~~~~~~~~.." })
	local unit = world:spawn("dummy", { position = at(1.5, 1.5) })
	unit:move(at(1, 0))
	unit:jump(4)
	world:run(5)
	expect.equal(unit.position.x < 7, true)
end)

test("a wide unit gets through a gap that fits it", function()
	map({ "....#....", "....#....", ".........", ".........", "....#....", "....#...." })
	local unit = world:spawn("dummy", { position = at(1.5, 1.5), radius = 0.8 })
	expect.equal(unit:move_to(at(7.5, 1.5)), true)
	world:run(10)
	expect.near(unit.position, at(7.5, 1.5), 0.01)
end)

test("a walker whose way is built over finds another", function()
	map({ ".......", ".......", "......." })
	local unit = world:spawn("dummy", { position = at(0.5, 1.5) })
	unit:move_to(at(6.5, 1.5))
	world:run(0.2)
	world:set_tile(at(3.5, 1.5), "rock")
	world:run(10)
	expect.near(unit.position, at(6.5, 1.5), 0.01)
end)

test("a way round a long wall is found", function()
	local rows = table.create(800, string.rep(".", 800))
	rows[400] = string.rep("#", 797) .. "..."
	map(rows)
	expect.equal(world:route(at(1.5, 395), at(1.5, 405)) ~= nil, true)
end)

test("units on one spot in a corner come apart", function()
	map({ "#####", "#...#", "#...#", "#...#", "#####" })
	local crowd = {}
	for index = 1, 6 do
		crowd[index] = world:spawn("dummy", { position = at(1.4, 1.4), spacing = 3 })
	end
	world:run(5)
	for index, unit in crowd do
		for other = 1, index - 1 do
			expect.equal(vector.magnitude(unit.position - crowd[other].position) > 0.7, true)
		end
	end
end)

local function dash(unit, distance, duration)
	unit:force({ kind = "dash", direction = at(1, 0), distance = distance, duration = duration })
end

test("a dash meets a slow bullet and a trap, even if it takes no time, and a teleport meets neither", function()
	for lane, kind in { { "dash", 0.1, 80 }, { "dash", 0, 80 }, { "teleport", 0, 100 } } do
		local unit = world:spawn("dummy", { position = at(0, lane * 10) })
		world:fire("slug", { position = at(5, lane * 10), speed = 0.1 })
		world:place("trap", { position = at(3, lane * 10) })
		unit:force({ kind = kind[1], direction = at(1, 0), distance = 10, duration = kind[2] })
		world:run(0.2)
		expect.equal(unit.hp, kind[3])
	end
end)

test("a bullet misses a unit that comes to its line only after it has gone by", function()
	local unit = world:spawn("dummy", { position = at(-4, 0) })
	dash(unit, 4, 0.02)
	world:fire("slug", { position = at(0, -1), direction = at(0, 1), speed = 500 })
	world:run(0.2)
	expect.equal(unit.hp, 100)
end)

test("a homing bullet catches a dashing unit", function()
	local unit = world:spawn("dummy")
	dash(unit, 100, 1)
	world:fire("slug", { position = at(0, 3), target = unit, speed = 500, path = "homing" })
	world:step()
	expect.equal(unit.hp, 90)
end)

define.area("ram", { radius = 0.3, touches = "foes", on_enter = hurt })

for _, duration in { 0.1, 0.03, 0 } do
	define.skill(`charge_{duration}`, {
		timeline = {
			duration = math.max(duration, 0.02),
			nodes = {
				{ action = "place", args = { area = "ram", follow = "caster", owned = true } },
				{ action = "move", args = { distance = 10, duration = duration } },
			},
		},
	})
	test(`a charge of {duration} s hits each whom it runs through once, in order`, function()
		local foes = {}
		for index = 9, 1, -1 do
			foes[index] = world:spawn("dummy", { team = 2, position = at(index + 0.9, 0.2) })
		end
		world:start_skill(`charge_{duration}`, { caster = world:spawn("dummy", { team = 1 }) })
		world:run(1)
		local hit = {}
		for index, event in world:events("hit") do
			hit[index] = event.target
		end
		expect.equal(hit, foes)
	end)
end

define.timeline("dodge", {
	duration = 0.1,
	immune = { "areas", "bullets" },
	nodes = { { action = "move", args = { distance = 10, duration = 0.1 } } },
})

test("a dodge is immune to the end of its own dash", function()
	local unit = world:spawn("dummy")
	world:place("trap", { position = at(9, 0) })
	world:fire("slug", { position = at(9, 0), speed = 0 })
	world:start_timeline("dodge", { caster = unit })
	world:run(1)
	expect.equal(unit.hp, 100)
end)

test("a dash through a ring enters it twice", function()
	world:place("trap", { shape = "ring", position = at(5, 0), radius = 3, inner_radius = 2.8 })
	local unit = world:spawn("dummy")
	dash(unit, 10, 0.02)
	world:run(0.1)
	expect.equal(unit.hp, 80)
end)

define.area("nova", {
	shape = "ring",
	radius = 0.1,
	inner_radius = 0,
	period = 0.1,
	duration = 1,
	on_enter = hurt,
	on_tick = function(area)
		area.radius += 3
		area.inner_radius += 3
	end,
})

test("a thin ring that grows in leaps hits everyone once", function()
	for index = 1, 20 do
		world:spawn("dummy", { position = at(index * 1.37, 0) })
	end
	world:place("nova")
	world:run(2)
	expect.equal(#world:events("hit"), 20)
end)

test("a wave hits those before a wall that ends it, and those on both legs of a bounce", function()
	map({ "..........#" })
	local unit = world:spawn("dummy", { position = at(7, 0.5) })
	world:place("trap", { position = at(0.5, 0.5), speed = 1000, wall = "end" })
	world:step()
	expect.equal({ unit.hp, #world:areas() }, { 90, 0 })
	world:place("trap", { position = at(0.5, 0.5), speed = 800, wall = "bounce" })
	world:step()
	expect.equal(unit.hp, 70)
end)

define.area("shield", {
	radius = 1,
	touches = "none",
	on_bullet_enter = function(_, bullet)
		bullet:remove()
	end,
})

test("a shield on a dashing unit meets a bullet before the unit does", function()
	local unit = world:spawn("dummy")
	world:place("shield", { follow = unit })
	world:fire("slug", { position = at(5, 0), direction = at(-1, 0), speed = 1 })
	dash(unit, 10, 0.02)
	world:step()
	expect.equal({ unit.hp, #world:bullets() }, { 100, 0 })
end)

test("a spawn is moved to the nearest place where it fits, unless it never walks", function()
	map({ "..~~~", "..~~~", "..~~~" })
	expect.near(world:spawn("dummy", { position = at(3.5, 1.2) }).position, at(1.6, 1.2), 0.01)
	expect.equal(world:spawn("dummy", { position = at(3.5, 1.2), layer = "air" }).position, at(3.5, 1.2))
	expect.equal(world:spawn("dummy", { position = at(3.5, 1.2), stats = { speed = 0 } }).position, at(3.5, 1.2))
end)

test("a unit is put out of a wall that rises under it, and of water that it stops flying over", function()
	map({ "....~", "....~", "....~" })
	local walker = world:spawn("dummy", { position = at(1.4, 1.5) })
	world:set_tile(walker.position, "rock")
	local crow = world:spawn("dummy", { position = at(4.5, 1.5), layer = "air" })
	crow.layer = "ground"
	expect.near({ walker.position, crow.position }, { at(0.6, 1.5), at(3.6, 1.5) }, 0.01)
end)

test("a summon is not called through a wall", function()
	map({ "...#...", "...#...", "...#..." })
	local mage = world:spawn("dummy", { position = at(2, 1.5) })
	local nodes = { { action = "summon", args = { unit = "dummy", ahead = 3 } } }
	world:start_skill("call", { caster = mage, nodes = nodes })
	expect.near(world:units({ except = mage })[1].position, at(2.6, 1.5), 0.01)
end)

test("a unit of any radius gets through a gap exactly when it fits", function()
	for gap = 1, 5 do
		local rows = table.create(14, "........#........")
		for row = 2, gap + 1 do
			rows[row] = "................."
		end
		map(rows)
		for _, radius in { gap / 2 - 0.3, gap / 2, gap / 2 + 0.05 } do
			local unit = world:spawn("dummy", { position = at(3, 11), radius = radius })
			local fits = radius <= gap / 2
			expect.equal(unit:move_to(at(14, 11)), fits)
			world:run(8)
			expect.near(unit.position, at(if fits then 14 else 3, 11), 0.01)
			unit:remove()
		end
	end
end)

test("a wide unit finds the way round a long wall, and learns when there is none", function()
	local rows = table.create(800, string.rep(".", 800))
	rows[400] = string.rep("#", 797) .. "..."
	map(rows)
	expect.equal(world:route(at(1.5, 395), at(1.5, 405), { radius = 1.2 }) ~= nil, true)
	expect.equal(world:route(at(2.5, 395), at(2.5, 405), { radius = 1.6 }), nil)
end)

test("a walker that is shut in waits, and goes on when a door opens", function()
	map({ ".......", "...#...", "...#..." })
	local unit = world:spawn("dummy", { position = at(0.5, 2.5) })
	unit:move_to(at(6.5, 2.5))
	world:set_tile(at(3.5, 0.5), "rock")
	world:run(2)
	expect.equal(unit.position, at(0.5, 2.5))
	world:set_tile(at(3.5, 2.5), "floor")
	world:run(1.5)
	expect.equal(unit.position, at(6.5, 2.5))
end)

test("a walker that is thrown behind a wall finds its way again", function()
	map({ ".......", "..####.", ".....#." })
	local unit = world:spawn("dummy", { position = at(0.5, 0.5) })
	unit:move_to(at(6.5, 0.5))
	unit.position = at(4.5, 2.5)
	world:run(6)
	expect.equal(unit.position, at(6.5, 0.5))
end)

define.tile("step", { height = 0.25 })
define.tile("ledge", { height = 0.5 })

test("a route climbs stairs, and keeps out of a pit that it could not leave", function()
	local legend = { ["0"] = "floor", ["1"] = "step", ["2"] = "ledge" }
	world:set_map({ rows = { "0022022", "0022022", "0122222" }, legend = legend })
	local unit = world:spawn("dummy", { position = at(0.5, 0.5) })
	expect.equal(unit:move_to(at(6.5, 0.5)), true)
	world:run(5)
	expect.equal({ unit.position, unit.height }, { at(6.5, 0.5), 0.5 })
end)

test("a crowd comes apart in any corner, along a wall and in the open", function()
	map(table.create(12, "............"))
	for _, spot in { at(0.4, 0.4), at(11.6, 0.4), at(11.6, 11.6), at(0.4, 6), at(6, 0.4), at(6, 6) } do
		for _, size in { 2, 3, 12 } do
			local crowd = {}
			for index = 1, size do
				crowd[index] = world:spawn("dummy", { position = spot, spacing = 3 })
			end
			world:run(4)
			for _, unit in crowd do
				local nearest = world:units({ center = unit.position, except = unit })[1]
				expect.equal(nearest == nil or vector.magnitude(unit.position - nearest.position) > 0.75, true)
				unit:remove()
			end
		end
	end
end)

test("a bouncing area or bullet that is too wide for its gap ends at the wall, with no fault", function()
	map({ "####", "....", "####" })
	local request = { position = at(1.5, 1.5), speed = 1, radius = 0.6, wall = "bounce", duration = 9 }
	world:place("trap", request)
	world:fire("slug", request)
	world:run(5)
	expect.equal({ world:events("area_end")[1].reason, world:events("bullet_end")[1].reason }, { "wall", "wall" })
end)

for _, duration in { 0, 0.02, 0.5 } do
	test(`a dash of {duration} s that slides along a wall meets what is on its real way`, function()
		map({ "############", "............", "............", "............" })
		local unit = world:spawn("dummy", { position = at(0.5, 3.5), radius = 0.2 })
		world:place("trap", { position = at(2.8, 1.2), radius = 0.05 })
		world:fire("slug", { position = at(2.8, 1.2), speed = 0 })
		world:place("trap", { position = at(5.4, 2.35), radius = 0.05 })
		unit:force({ direction = at(1, -1), distance = 14, duration = duration })
		world:run(0.6)
		expect.equal(unit.hp, 80)
	end)
end

test("a trap that has ended does not spring later in the same tick", function()
	local unit = world:spawn("dummy")
	world:place("trap", { position = at(3, 0), duration = 0.005 })
	dash(unit, 20, 0.1)
	world:run(0.2)
	expect.equal(unit.hp, 100)
end)

define.area(
	"laser",
	{ shape = "beam", length = 10, width = 0.05, touches = "foes", follows_facing = true, on_enter = hurt }
)
define.controller("spinning", function(unit)
	unit:face(at(math.cos(world.time * 6), math.sin(world.time * 6)))
end)

test("a turning beam hits all whom it passes over, and an about-turn nobody", function()
	local tower = world:spawn("dummy", { team = 1 })
	world:place("laser", { caster = tower, follow = tower })
	for index = 1, 10 do
		world:spawn("dummy", { team = 2, radius = 0.2, position = at(math.cos(index / 2), math.sin(index / 2)) * 9 })
	end
	tower:face(at(-1, 0))
	tower:face(at(1, 0))
	expect.equal(#world:events("hit"), 0)
	tower.controller = "spinning"
	world:run(1)
	expect.equal(#world:events("hit"), 10)
end)

test("a unit that lands in a moat stays on its own side of the wall", function()
	map({ ".~~~#.", ".~~~#.", ".~~~#." })
	local unit = world:spawn("dummy", { position = at(0.5, 1.5) })
	unit:jump(10)
	unit:move(at(1, 0))
	world:run(2)
	expect.near(unit.position, at(0.6, 1.5), 0.01)
end)

test("an area that walls block lets go of a unit as soon as one is raised between them", function()
	map({ "....." })
	local unit = world:spawn("dummy", { position = at(4.5, 0.5) })
	local area = world:place("trap", { position = at(0.5, 0.5), radius = 9, blocked_by = "air" })
	expect.equal(area:holds(unit), true)
	world:set_tile(at(2.5, 0.5), "rock")
	expect.equal(area:holds(unit), false)
end)

test("a crowd gets through a door that is one body wide", function()
	local rows = table.create(11, "........#" .. string.rep(".", 20))
	rows[6] = string.rep(".", 29)
	map(rows)
	for _, size in { 3, 6, 20 } do
		for _ = 1, size do
			world:spawn("dummy", { position = at(2.5, 3.5), radius = 0.45, spacing = 4 }):move_to(at(22.5, 5.5))
		end
		world:run(20)
		for _, unit in world:units() do
			expect.equal(unit.position.x > 9, true)
			unit:remove()
		end
	end
end)
