-- Three dimensions, with no host.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
local function does(action, args)
	return { nodes = { { action = action, args = args } } }
end

define.game({ dimensions = 3, stats = { speed = 4 } })
define.unit(
	"soldier",
	{ radius = 0.5, tallness = 2, gravity_scale = 0, skills = { "shoot", "hex", "mortar", "breathe" } }
)
define.tile("floor", {})
define.tile("ledge", { height = 3 })
define.bullet("bolt", { speed = 20, duration = 2, radius = 0.1, on_hit = hurt })
define.bullet("grenade", {
	radius = 0.1,
	duration = 6,
	gravity_scale = 1,
	wall = "bounce",
	bounciness = 0.5,
	touches = "none",
	on_wall = function(grenade)
		grenade.data.bounces = (grenade.data.bounces or 0) + 1
	end,
})
define.bullet("shell", {
	speed = 10,
	gravity_scale = 1,
	touches = "none",
	on_arrive = function(shell)
		world.data.landed = shell.position
	end,
})
define.area("zone", { radius = 2, touches = "foes", on_enter = hurt })
define.skill("shoot", { timeline = does("fire", { bullet = "bolt" }) })
define.skill("hex", { target = { range = 5 }, timeline = { nodes = hurt } })
define.skill("mortar", { timeline = does("fire", { bullet = "shell" }) })
define.skill("breathe", { timeline = does("select", { radius = 6, angle = 40, apply = hurt }) })

local function foe(x, y, z, more)
	local request = more or {}
	request.team, request.position = 2, at(x, y, z)
	return world:spawn("soldier", request)
end

local function hero()
	return world:spawn("soldier", { team = 1 })
end

local function healths(units)
	local all = {}
	for _, unit in units do
		table.insert(all, unit.hp)
	end
	return all
end

test("a bolt shot upward passes over one foe and hits the one on the tower", function()
	local foes = { foe(5, 0, 0), foe(10, 0, 10) }
	world:fire("bolt", { caster = hero(), position = at(0, 0, 1), direction = at(1, 0, 1) })
	world:run(1)
	expect.equal(healths(foes), { 100, 90 })
end)

test("a bolt meets a capsule's side and its caps, and misses beside its rounded top", function()
	for height, hp in { [1] = 90, [2.09] = 90, [2.11] = 100, [-0.09] = 90, [-0.11] = 100 } do
		local target = foe(5, 0, 0)
		world:fire("bolt", { position = at(0, 0, height), direction = at(1, 0, 0), speed = 1000, duration = 0.02 })
		world:step()
		expect.equal({ height, target.hp }, { height, hp })
		target:remove()
	end
	local target = foe(5, 0, 0)
	world:fire("bolt", { position = at(0, 0.5, 1.95), direction = at(1, 0, 0) })
	world:run(1)
	expect.equal(target.hp, 100)
end)

test("a bolt that comes straight down hits the head, and its event says where", function()
	local target = foe(0, 0, -4)
	world:fire("bolt", { position = at(0, 0, 10), direction = at(0, 0, -1) })
	world:run(1)
	local hit = world:events("hit")[1]
	expect.equal({ target.hp, hit.position }, { 90, at(0, 0, -4) })
	expect.near(hit.place, at(0, 0, -1.9), 0.001)
end)

test("a shot leaves from its caster's middle for its target's, down into a pit too", function()
	local archer, target = hero(), foe(6, 0, -8)
	archer:cast("shoot", { target = target })
	local bolt = world:bullets()[1]
	expect.equal(bolt.position, at(0, 0, 1))
	expect.near(bolt.direction, at(0.6, 0, -0.8), 1e-6)
	world:run(1)
	expect.equal(target.hp, 90)
end)

test("a missile homes upward, at its rate of turn", function()
	local target = foe(0, 0, 12)
	local missile =
		world:fire("bolt", { direction = at(1, 0, 0), target = target, path = { kind = "homing", turn = 360 } })
	world:run(0.1)
	expect.near(math.deg(math.asin(missile.direction.z)), 36, 0.01)
	world:run(1.5)
	expect.equal(target.hp, 90)
end)

test("a grenade falls as a parabola, bounces lower each time, and comes to rest", function()
	local grenade = world:fire("grenade", { position = at(0, 0, 5), direction = at(1, 0, 0), speed = 4 })
	world:run(0.5)
	expect.near(grenade.position, at(2, 0, 2.5), 0.001)
	expect.near(grenade.velocity, at(4, 0, -10), 0.001)
	world:run(0.54)
	expect.near(grenade.height, 0.1 + 4.9 / 4, 0.01)
	world:run(3)
	local bounces = grenade.data.bounces
	world:run(1)
	expect.equal(grenade.data.bounces, bounces)
	expect.near({ grenade.height, grenade.speed }, { 0.1, 0 }, 0.01)
end)

test("what falls and has a point is thrown to land there", function()
	for _, point in { at(10, 0, 0), at(0, 4, 3), at(1, 0, 0) } do
		hero():cast("mortar", { point = point })
		world:run(2)
		expect.near(world.data.landed, point + at(0, 0, 0.11), 0.001)
	end
end)

test("a lob hops above the line to its point", function()
	local lob = world:fire("bolt", { point = at(10, 0, 4), duration = 1, path = { kind = "lob", height = 3 } })
	world:run(0.5)
	expect.near(lob.position, at(5, 0, 5), 0.01)
	world:run(0.5)
	expect.near(world:events("bullet_end")[1].position, at(10, 0, 4), 0.01)
end)

test("each shape is a solid", function()
	local cases = {
		{
			area = { radius = 2 },
			inside = { at(0, 0, 1.9), at(0, 0, -3.9) },
			outside = { at(0, 0, 2.1), at(2, 0, 1.5) },
		},
		{
			area = { radius = 2, tallness = 5 },
			inside = { at(2.4, 0, 4), at(0, 0, -1.9) },
			outside = { at(0, 0, 5.1) },
		},
		{
			area = { shape = "ring", radius = 5, inner_radius = 4 },
			inside = { at(0, 0, 2.1) },
			outside = { at(0, 0, 1.9) },
		},
		{
			area = { shape = "sector", radius = 8, angle = 30, direction = at(1, 0, 1) },
			inside = { at(4, 0, 3) },
			outside = { at(6, 0, 0), at(4, 3, 3) },
		},
		{
			area = { shape = "beam", length = 8, width = 0.2, direction = at(0, 0, 1) },
			inside = { at(0.55, 0, 6) },
			outside = { at(0.65, 0, 6), at(0, 0, 8.1), at(3, 0, -1) },
		},
		{
			area = { shape = "rectangle", length = 6, width = 2 },
			inside = { at(3, 1, 0.9) },
			outside = { at(0, 0, 1.1) },
		},
	}
	for index, case in cases do
		case.area.position = vector.zero
		local area = world:place("zone", case.area)
		for holds, places in { [true] = case.inside, [false] = case.outside } do
			for _, place in places do
				expect.equal({ index, place, area:holds(foe(place.x, place.y, place.z)) }, { index, place, holds })
			end
		end
		area:remove()
	end
end)

test("nothing falls through anything unseen", function()
	local faller = foe(0, 0, 30, { gravity_scale = 1 })
	faller.rise = -1000
	world:place("zone", { position = at(0, 0, 20), radius = 0.2 })
	world:fire("bolt", { position = at(0, 0, 15), speed = 0 })
	world:run(0.1)
	expect.equal({ faller.hp, faller.height }, { 80, 0 })

	local stander = foe(10, 0, 0)
	world:place("zone", { position = at(10, 0, 10), direction = at(0, 0, -1), speed = 1000, radius = 0.2 })
	world:step()
	expect.equal(stander.hp, 90)
end)

test("range, searches, rays and cones count height", function()
	local witch, above, level = hero(), foe(3, 0, 10), foe(5.5, 0, 0)
	expect.equal({ witch:can_cast("hex", { target = above }) }, { false, "range" })
	expect.equal(witch:can_cast("hex", { target = level }), true)
	expect.equal(world:units({ center = at(3, 0, 0), radius = 4, team = 2 }), { level })
	expect.equal(world:units({ center = at(5, 0, 9), team = 2 }), { above, level })
	local contact = world:raycast(at(3, 0, 20), at(3, 0, 0), { caster = witch })
	expect.equal(contact.unit, above)
	expect.near({ contact.point, contact.normal }, { at(3, 0, 12), at(0, 0, 1) }, 0.001)
	local high = foe(3, 0, 4)
	witch:cast("breathe", { target = high })
	expect.equal(healths({ high, level }), { 90, 100 })
end)

test("sight counts height", function()
	world:spawn("soldier", { team = 1, sight = 6 })
	expect.equal({ world:sees(1, foe(3, 0, 2)), world:sees(1, foe(3, 0, 10)) }, { true, false })
end)

test("a forced move goes up exactly, and gravity then takes over", function()
	local unit = foe(0, 0, 0, { gravity_scale = 1 })
	unit:force({ direction = at(3, 0, 4), distance = 5, duration = 0.5 })
	world:run(0.5)
	expect.near({ unit.position, unit.velocity }, { at(3, 0, 4), at(6, 0, 8) }, 0.001)
	world:run(1)
	expect.equal({ unit.height, unit.grounded }, { 0, true })
end)

test("with no map, one that is put below level 0 stands there", function()
	local unit = foe(0, 0, -6, { gravity_scale = 1 })
	expect.equal(unit:jump(5), true)
	unit:move(at(1, 0, 5))
	world:run(1)
	expect.near(unit.position, at(4, 0, -6), 0.001)
	unit.position = at(0, 0, 3)
	world:run(1)
	expect.equal(unit.height, 0)
end)

test("an aura goes up with its bearer", function()
	local bearer, above = hero(), foe(0, 0, 8)
	local aura = world:place("zone", { caster = bearer, follow = bearer })
	bearer.height = 7
	expect.equal({ aura.position, above.hp }, { at(0, 0, 7), 90 })
end)

test("solid bodies block only at their own height", function()
	local walker = world:spawn("soldier", { solid = true })
	foe(2, 0, 2.5, { solid = true })
	foe(5, 0, 1.5, { solid = true })
	walker:move(at(1, 0, 0))
	world:run(2)
	expect.near(walker.position, at(4, 0, 0), 0.01)
end)

test("a map's ground and ledges stop what flies into them, and not what flies over", function()
	world:set_map({ rows = { "....^^...." }, legend = { ["."] = "floor", ["^"] = "ledge" } })
	for direction, stop in { [at(1, 0, -1)] = at(1.4, 0.5, 0.1), [at(1, 0, 0.2)] = at(3.9, 0.5, 1.68) } do
		local bolt = world:fire("bolt", { position = at(0.5, 0.5, 1), direction = direction })
		world:run(0.3)
		local ends = world:events("bullet_end")
		expect.equal({ bolt.exists, ends[#ends].reason }, { false, "wall" })
		expect.near(ends[#ends].position, stop, 0.01)
	end
	local high = world:fire("bolt", { position = at(0.5, 0.5, 1), direction = at(1, 0, 1) })
	world:run(0.5)
	expect.equal(high.position.x > 7, true)
end)
