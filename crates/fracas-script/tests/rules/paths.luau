-- Paths add up, a flight may end at a point, and a bullet can be copied.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ stats = { speed = 4, power = 1 } })
define.unit("hero", {})
define.bullet("arrow", { speed = 10, on_hit = hurt })

local function note(thing, reason)
	world.data.notes = world.data.notes or {}
	table.insert(world.data.notes, { reason or "on_arrive", thing.position })
end
define.bullet("shell", { speed = 10, on_arrive = note, on_remove = note })
define.bullet("mortar", { on_land = hurt, on_remove = note })
define.area("cloud", { speed = 10, on_arrive = note })

local function pair(x, y)
	return world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 2, position = at(x, y or 0) })
end

test("an orbit in a list circles the point that the other path moves", function()
	local path = { "straight", { kind = "orbit", radius = 1, period = 1, phase = 90 } }
	local arrow = world:fire("arrow", { path = path, speed = 4 })
	world:run(0.5)
	expect.near(arrow.position, at(2, -1), 0.001)
	world:run(0.5)
	expect.near(arrow.position, at(4, 1), 0.001)
end)

test("a bullet that homes while it orbits reaches its target", function()
	local mage, foe = pair(-3, 8)
	local path = { "homing", { kind = "orbit", radius = 0.5, period = 0.4 } }
	world:fire("arrow", { caster = mage, target = foe, direction = at(1, 0), path = path })
	world:run(2)
	expect.equal(foe.hp, 90)
end)

test("a bullet homes while it speeds up and waves", function()
	local mage, foe = pair(0, 12)
	local path = { "homing", { kind = "eased", to = 20, over = 1 }, { kind = "wave", amplitude = 0.3, period = 0.3 } }
	world:fire("arrow", { caster = mage, target = foe, direction = at(1, 0), speed = 1, path = path })
	world:run(1.3)
	expect.equal(foe.hp, 90)
end)

test("an orbit with a period turns in that time, whatever its speed", function()
	local arrow = world:fire("arrow", { caster = pair(9), path = { kind = "orbit", radius = 2, period = 2 } })
	world:run(0.5)
	expect.near(arrow.position, at(0, 2), 0.001)
end)

test("a bullet arrives exactly at its point, and ends there", function()
	world:fire("shell", { point = at(0, 3.33) })
	world:run(1)
	expect.near(world.data.notes, { { "on_arrive", at(0, 3.33) }, { "arrived", at(0, 3.33) } }, 0.0001)
end)

test("a bullet arrives at the point where it starts", function()
	world:fire("shell", { point = at(0, 0) })
	world:step()
	expect.equal(world.data.notes[2], { "arrived", at(0, 0) })
end)

test("a bullet hits nobody beyond its point", function()
	local mage, foe = pair(4)
	world:fire("arrow", { caster = mage, point = at(3, 0), speed = 1000 })
	world:run(1)
	expect.equal(foe.hp, 100)
end)

test("with a duration and no speed a bullet arrives at the end of it", function()
	local mortar = world:fire("mortar", { point = at(7, 3), duration = 0.7 })
	world:run(0.68)
	expect.equal(mortar.exists, true)
	world:step()
	expect.near(world.data.notes, { { "arrived", at(7, 3) } }, 0.001)
end)

test("a bullet that runs out of time expires short of its point", function()
	world:fire("shell", { point = at(9, 0), duration = 0.5 })
	world:run(1)
	expect.near(world.data.notes, { { "expired", at(5, 0) } }, 0.001)
end)

test("a lob to a point needs no duration, and lands there", function()
	local shell = world:fire("shell", { point = at(4, 0), path = { kind = "lob", height = 2 }, on_land = note })
	world:run(0.2)
	expect.near(shell.height, 2, 0.01)
	world:run(0.3)
	expect.equal(#world.data.notes, 3)
	expect.near(world.data.notes[3], { "arrived", at(4, 0) }, 0.001)
end)

for name, path in
	{ wave = { kind = "wave", amplitude = 1, period = 0.37 }, eased = { kind = "eased", to = 3, over = 0.5 } }
do
	test(`a bullet on the path {name} arrives at its point`, function()
		world:fire("shell", { point = at(5, 2), path = path })
		world:run(3)
		expect.near(world.data.notes[2], { "arrived", at(5, 2) }, 0.001)
	end)
end

define.bullet("boomerang", {
	speed = 10,
	on_arrive = function(bullet)
		if not bullet.data.turned then
			bullet.data.turned, bullet.point = true, at(0, 4)
		end
	end,
	on_remove = note,
})

test("on_arrive may send a bullet on to another point", function()
	world:fire("boomerang", { point = at(3, 0) })
	world:run(0.84)
	expect.near(world.data.notes, { { "arrived", at(0, 4) } }, 0.001)
end)

test("writing the point turns a bullet in flight", function()
	local shell = world:fire("shell")
	world:run(0.3)
	shell.point = at(3, 5)
	world:run(1)
	expect.near(world.data.notes[2], { "arrived", at(3, 5) }, 0.001)
end)

test("an area stops at its point, and goes on to the next", function()
	local cloud = world:place("cloud", { point = at(3, 0) })
	world:run(1)
	cloud.point = at(3, 2)
	world:run(1)
	expect.near(world.data.notes, { { "on_arrive", at(3, 0) }, { "on_arrive", at(3, 2) } }, 0.001)
end)

define.skill("barrage", {
	timeline = {
		nodes = {
			{ action = "fire", args = { bullet = "shell" } },
			{ action = "fire", args = { bullet = "mortar", to_point = true, speed = 5 } },
			{ action = "place", args = { area = "cloud", speed = 4 } },
		},
	},
})

test("the actions fly to the aimed point, or to where the target stood", function()
	local mage, friend = pair(0, 4)
	friend.team = 1
	mage:learn("barrage")
	for _, aim in { { point = at(0, 4) }, { target = friend } } do
		world.data.notes = {}
		mage:cast("barrage", aim)
		world:run(1.1)
		local there = at(0, 4)
		expect.near(
			world.data.notes,
			{ { "on_arrive", there }, { "arrived", there }, { "arrived", there }, { "on_arrive", there } },
			0.001
		)
	end
end)

define.skill(
	"fan",
	{ timeline = { nodes = { { action = "fire", args = { bullet = "shell", count = 3, spread = 90 } } } } }
)

test("a spread that flies to a point fans out at that distance", function()
	local mage = pair(20)
	mage:learn("fan")
	mage:cast("fan", { point = at(3, 0) })
	world:run(1)
	local notes = world.data.notes
	expect.near({ notes[1][2], notes[3][2], notes[5][2] }, { at(0, -3), at(3, 0), at(0, 3) }, 0.001)
end)

define.bullet("fork", {
	speed = 10,
	duration = 1,
	on_create = function(bullet)
		bullet.data.creations = (bullet.data.creations or 0) + 1
	end,
	on_hit = function(bullet, unit)
		world:damage({ source = bullet.caster, target = unit, damage = 10 })
		if not bullet.data.forked then
			bullet:clone({ turn = 45, data = { forked = true } })
		end
	end,
})

test("a copy of a bullet that is spent spares its victim, and hits the next", function()
	local mage, first = pair(3)
	local second = world:spawn("hero", { team = 2, position = at(5, 2.6) })
	world:fire("fork", { caster = mage })
	world:run(1)
	expect.equal({ first.hp, second.hp }, { 90, 90 })
end)

test("a copy has the age, the level, the stats and its own data, and no on_create", function()
	local mage = pair(30)
	local fork = world:fire("fork", { caster = mage, level = 3 })
	mage:set_base_stat("power", 9)
	world:run(0.4)
	local copy = fork:clone({ turn = 90, speed = 5 })
	copy.data.own = true
	expect.equal({ copy.level, copy:stat("power"), copy.data.creations, copy.caster, fork.data.own }, { 3, 1, 1, mage })
	world:run(0.2)
	expect.near({ copy.position, copy.remaining }, { at(4, 1), 0.4 }, 0.001)
end)

test("a turned copy of a bullet that has a point flies off as it was turned", function()
	local copy = world:fire("shell", { point = at(5, 0) }):clone({ turn = 90 })
	world:run(0.2)
	expect.near(copy.position, at(0, 2), 0.001)
end)
