-- A skill says whom it takes and how far, and the engine refuses the rest.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ stats = { speed = 4 }, resources = { mana = { max = 10 } } })
define.unit("hero", {})
define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })
define.buff("faded", { immune = { "targeting" } })
define.buff("cloaked", { invisible = true })
define.skill("zap", { target = { range = 5 }, timeline = { nodes = hurt } })
define.skill("poke", { timeline = { nodes = hurt } })

local function hero(team, x, more)
	local request = more or {}
	request.team, request.position = team, at(x, 0)
	return world:spawn("hero", request)
end

-- Gives true, or the reason for the refusal.
local function asks(caster, target, aim)
	caster:learn("poke", { target = target })
	local allowed, reason = caster:can_cast("poke", aim)
	return allowed or reason
end

test("a skill with a target takes a living foe, and nothing else", function()
	local mage, corpse = hero(1, 0), hero(2, 1)
	corpse:kill()
	for _, aim in { {}, { point = at(1, 0) }, { target = mage }, { target = hero(1, 1) }, { target = corpse } } do
		expect.equal(asks(mage, { range = 5 }, aim), "target")
	end
	expect.equal(asks(mage, { range = 5 }, { target = hero(2, 1) }), true)
end)

test("a removed unit is refused", function()
	local mage, foe = hero(1, 0), hero(2, 1)
	foe:remove()
	expect.equal(asks(mage, {}, { target = foe }), "target")
end)

test("range runs from the caster's centre to the target's edge", function()
	local mage = hero(1, 0)
	expect.equal(asks(mage, { range = 5 }, { target = hero(2, 7, { radius = 2 }) }), true)
	expect.equal(asks(mage, { range = 5 }, { target = hero(2, 5.6) }), "range")
end)

test("solid bodies that touch are always in range", function()
	local giant = hero(1, 0, { solid = true, radius = 2 })
	expect.equal(asks(giant, { range = 1 }, { target = hero(2, 2.5, { solid = true }) }), true)
end)

test("allies include the caster unless it is left out", function()
	local mage = hero(1, 0)
	expect.equal(asks(mage, { touches = "allies" }, { target = mage }), true)
	expect.equal(asks(mage, { touches = "allies", not_self = true }, { target = mage }), "target")
	expect.equal(asks(mage, { touches = "allies" }, { target = hero(2, 1) }), "target")
end)

test("a skill for a point takes a point or a unit within range", function()
	local mage, ground = hero(1, 0), { touches = "none", range = 5 }
	expect.equal(asks(mage, ground, { point = at(3, 4) }), true)
	expect.equal(asks(mage, ground, { target = hero(1, 2) }), true)
	expect.equal(asks(mage, ground, { point = at(3, 4.1) }), "range")
	expect.equal(asks(mage, ground, {}), "target")
end)

test("with or_point a point will do, but a wrong unit will not", function()
	local mage, either = hero(1, 0), { range = 5, or_point = true }
	expect.equal(asks(mage, either, { point = at(1, 0) }), true)
	expect.equal(asks(mage, either, { target = hero(1, 1) }), "target")
end)

test("tags narrow a target", function()
	local mage, tower = hero(1, 0), { target = hero(2, 1, { tags = { "building.tower" } }) }
	expect.equal({ asks(mage, { tag = "building" }, tower), asks(mage, { tag = "hero" }, tower) }, { true, "target" })
	expect.equal(asks(mage, { not_tag = "building" }, tower), "target")
end)

test("a skill for the dead takes only corpses", function()
	local mage, friend = hero(1, 0), hero(1, 1)
	expect.equal(asks(mage, { touches = "allies", dead = true }, { target = friend }), "target")
	friend:kill()
	expect.equal(asks(mage, { touches = "allies", dead = true }, { target = friend }), true)
end)

define.skill("execute", {
	values = { limit = { 20, 60 } },
	target = {
		filter = function(cast, unit)
			return unit.hp <= cast:value("limit")
		end,
	},
})

test("a filter is asked with the cast", function()
	local mage, foe = hero(1, 0, { skills = { "execute" } }), hero(2, 1)
	foe.hp = 50
	expect.equal({ mage:can_cast("execute", { target = foe }) }, { false, "target" })
	mage:learn("execute", 2)
	expect.equal(mage:can_cast("execute", { target = foe }), true)
end)

local function wall_at_three()
	world:set_map({ rows = { "...#...." }, legend = { ["."] = "floor", ["#"] = "wall" }, origin = at(-0.5, -0.5) })
end

test("a target behind a wall is out of range for a skill that walls block", function()
	wall_at_three()
	local mage, aim = hero(1, 0), { target = hero(2, 5) }
	expect.equal({ asks(mage, {}, aim), asks(mage, { blocked_by = "air" }, aim) }, { true, "range" })
end)

define.skill("dear", {
	target = { range = 5 },
	cooldown = 1,
	cost = { mana = 10 },
	condition = function(cast)
		return not cast.caster.data.unwilling
	end,
})

test("refusals come in order: cooldown, target, range, condition, cost", function()
	local mage, near, far = hero(1, 0, { skills = { "dear" } }), { target = hero(2, 1) }, { target = hero(2, 9) }
	local function reason(aim)
		return select(2, mage:cast("dear", aim))
	end
	mage:cast("dear", near)
	mage.data.unwilling = true
	expect.equal(reason({}), "cooldown")
	world:run(1)
	expect.equal({ reason({}), reason(far), reason(near) }, { "target", "range", "condition" })
	mage.data.unwilling = false
	expect.equal(reason(near), "cost")
end)

define.buff("waiver", {
	on_cast = function(buff, cast)
		cast:ignore(buff.data.check)
	end,
})

test("on_cast waives the range or the target, and not the other", function()
	local mage = hero(1, 0)
	mage:add_buff("waiver", { data = { check = "range" } })
	expect.equal(asks(mage, { range = 5 }, { target = hero(2, 50) }), true)
	expect.equal(asks(mage, { range = 5 }, { target = hero(1, 1) }), "target")
	mage:buff("waiver").data.check = "target"
	expect.equal(asks(mage, { range = 5 }, { target = hero(1, 1) }), true)
	expect.equal(asks(mage, { range = 5 }, { target = hero(2, 50) }), "range")
end)

test("even a skill with no target refuses the unseen, the untargetable and those in another realm", function()
	local mage = hero(1, 0, { skills = { "poke" } })
	for _, hidden in { { buffs = { "faded" } }, { buffs = { "cloaked" } }, { realm = "void" } } do
		local foe = hero(2, 1, hidden)
		expect.equal({ mage:can_target(foe), mage:cast("poke", { target = foe }) }, { false, false, "target" })
	end
end)

test("an untargetable unit may still aim at itself", function()
	local mage = hero(1, 0, { buffs = { "faded" } })
	expect.equal(asks(mage, { touches = "allies" }, { target = mage }), true)
end)

define.skill(
	"slow_zap",
	{ target = { range = 5 }, timeline = { nodes = { { at = 1, action = "damage", args = { damage = 10 } } } } }
)

test("a target is checked only at the cast", function()
	local mage, foe = hero(1, 0, { skills = { "slow_zap" } }), hero(2, 3)
	mage:cast("slow_zap", { target = foe })
	foe.position = at(30, 0)
	foe:add_buff("faded")
	world:run(1)
	expect.equal(foe.hp, 90)
end)

test("a unit's target reads nil while it cannot be aimed at", function()
	local mage, foe = hero(1, 0), hero(2, 3)
	mage.target = foe
	foe:add_buff("faded", { duration = 1 })
	expect.equal(mage.target, nil)
	world:run(1)
	expect.equal(mage.target, foe)
end)

define.bullet("arrow", { speed = 10, duration = 3, on_hit = hurt })
define.bullet("seeker", { speed = 10, duration = 3, path = "homing", on_hit = hurt })
define.area("blast", { radius = 5, touches = "foes", on_enter = hurt })

test("bullets and areas hit the untargetable and the invisible", function()
	local mage, foe = hero(1, 0), hero(2, 3, { buffs = { "faded", "cloaked" } })
	world:fire("arrow", { caster = mage })
	world:place("blast", { caster = mage })
	world:run(1)
	expect.equal(foe.hp, 80)
end)

test("homing passes over those that cannot be aimed at", function()
	local mage, faded, cloaked = hero(1, 0), hero(2, 2, { buffs = { "faded" } }), hero(2, 3, { buffs = { "cloaked" } })
	local plain = hero(2, -6)
	world:fire("seeker", { caster = mage, direction = at(0, 1) })
	world:run(1)
	expect.equal({ faded.hp, cloaked.hp, plain.hp }, { 100, 100, 90 })
end)

test("a bullet for one target passes through the rest, and hits it on any team", function()
	local mage, between, friend = hero(1, 0), hero(2, 2), hero(1, 5)
	world:fire("seeker", { caster = mage, target = friend, only_target = true })
	world:run(1)
	expect.equal({ between.hp, friend.hp }, { 100, 90 })
end)

for name, dodge in
	{ invisible = { invisible = true }, untargetable = { immune = { "targeting" } }, banished = { realm = "void" } }
do
	define.buff(name, dodge)
	test(`a homing bullet for one target expires when they are {name}`, function()
		local mage, foe = hero(1, 0), hero(2, 9)
		world:fire("seeker", { caster = mage, target = foe, only_target = true })
		world:run(0.2)
		foe:add_buff(name, { duration = 0.1 })
		world:run(1)
		expect.equal({ foe.hp, world:events("bullet_end")[1].reason }, { 100, "expired" })
	end)
end

test("homing follows its target into fog", function()
	local mage, foe = hero(1, 0, { sight = 6 }), hero(2, 5)
	world:fire("seeker", { caster = mage, target = foe, only_target = true })
	foe.position = at(0, 15)
	world:run(2)
	expect.equal(foe.hp, 90)
end)

test("a ray stops at the edge of the first foe, past its caster and allies", function()
	local mage, _, foe = hero(1, 0), hero(1, 2), hero(2, 5)
	hero(2, 7)
	local met = world:raycast(at(0, 0), at(10, 0), { caster = mage })
	expect.equal(met.unit, foe)
	expect.near({ met.point, met.normal }, { at(4.5, 0), at(-1, 0) }, 0.001)
	expect.equal(world:raycast(at(0, 0), at(10, 0)), nil)
end)

test("a ray takes a tag and a side, and a wall comes first", function()
	wall_at_three()
	local mage, friend = hero(1, 0), hero(1, 1.5, { tags = { "pet" } })
	hero(2, 5)
	expect.equal(world:raycast(at(0, 0), at(6, 0), { caster = mage, touches = "all", tag = "pet" }).unit, friend)
	local met = world:raycast(at(0, 0), at(6, 0), { caster = mage })
	expect.equal(met.unit, nil)
	expect.near(met.point, at(2.5, 0), 0.01)
end)

define.area("laser", { shape = "beam", length = 10, width = 0.2, hits = 2, touches = "foes" })

test("a beam ends at its last hit, and reaches on when that one is gone", function()
	local mage, third, first, second = hero(1, 0), hero(2, 8), hero(2, 2), hero(2, 5)
	local laser = world:place("laser", { caster = mage })
	world:step()
	expect.equal(laser:units(), { first, second })
	expect.near(laser.clear_length, 4.5, 0.11)
	first:kill()
	world:step()
	expect.equal(laser:units(), { third, second })
end)

define.skill(
	"sweep",
	{ timeline = { nodes = { { name = "pick", action = "select", args = { radius = 9, apply = hurt } } } } }
)

test("select hits the hidden, unless it asks for the targetable or heeds walls", function()
	wall_at_three()
	local mage, cloaked, walled = hero(1, 0), hero(2, 1, { buffs = { "cloaked" } }), hero(2, 5)
	local sweep = mage:learn("sweep")
	for _, case in { { {}, 90, 90 }, { { targetable = true }, 90, 80 }, { { blocked_by = "air" }, 80, 80 } } do
		sweep:reset()
		sweep:change_node("pick", { args = case[1] })
		mage:cast("sweep")
		expect.equal({ cloaked.hp, walled.hp }, { case[2], case[3] })
	end
end)
