-- Nothing touches, sees, blocks or aims across realms.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ stats = { speed = 4, armor = 0 } })
define.unit("hero", { skills = { "lunge", "nova", "call" } })
define.buff("banished", { realm = "void" })
define.buff("duelling", { realm = "arena" })
define.buff("poison", { period = 1, on_tick = hurt })
define.buff("guarded", { modifiers = { { stat = "armor", flat = 1 } } })
define.bullet("arrow", { speed = 10, duration = 1, on_hit = hurt })
define.area("aura", { radius = 5, on_enter = { { action = "add_buff", args = { buff = "guarded", owned = true } } } })
define.area("net", { radius = 5, touches_areas = "all" })
define.skill("lunge", { timeline = { nodes = { { at = 0.5, action = "damage", args = { damage = 10 } } } } })
define.skill("nova", { timeline = { nodes = { { action = "select", args = { radius = 9, apply = hurt } } } } })
define.skill("call", { timeline = { nodes = { { action = "summon", args = { unit = "hero", ahead = 1 } } } } })

local function hero(team, x, realm, more)
	local request = more or {}
	request.team, request.position, request.realm = team, at(x, 0), realm
	return world:spawn("hero", request)
end

test("a bullet is in its caster's realm, and stays there when they leave", function()
	local mage, outside, inside = hero(1, 0, "void"), hero(2, 2), hero(2, 4, "void")
	local arrow = world:fire("arrow", { caster = mage })
	mage.realm = nil
	expect.equal({ arrow.realm, arrow:clone({ turn = 90 }).realm }, { "void", "void" })
	world:run(1)
	expect.equal({ outside.hp, inside.hp }, { 100, 90 })
end)

test("select and summon keep to the caster's realm", function()
	local mage, outside, inside = hero(1, 0, "void"), hero(2, 2), hero(2, 4, "void")
	mage:cast("nova")
	mage:cast("call")
	expect.equal({ outside.hp, inside.hp, #world:units({ team = 1, realm = "void" }) }, { 100, 90, 2 })
end)

test("a unit spawned for a summoner is in their realm", function()
	expect.equal(world:spawn("hero", { summoner = hero(1, 0, "void") }).realm, "void")
end)

test("an aura goes along with its bearer, and changes its members", function()
	local bearer, outside, inside = hero(1, 0), hero(1, 2), hero(1, 4, "void")
	world:place("aura", { caster = bearer, follow = bearer })
	local function armors()
		world:step()
		return { bearer:stat("armor"), outside:stat("armor"), inside:stat("armor") }
	end
	expect.equal(armors(), { 1, 1, 0 })
	bearer:add_buff("banished")
	expect.equal(armors(), { 1, 0, 1 })
	bearer:dispel({ id = "banished" })
	expect.equal(armors(), { 1, 1, 0 })
end)

test("an area holds the bullets and areas of its own realm alone", function()
	local net = world:place("net", { realm = "void" })
	world:fire("arrow", { speed = 0 })
	world:place("aura")
	local arrow, aura = world:fire("arrow", { speed = 0, realm = "void" }), world:place("aura", { realm = "void" })
	world:step()
	expect.equal({ net:bullets(), net:areas() }, { { arrow }, { aura } })
end)

test("a timeline's action misses a target that has left, and hits one that is back", function()
	local mage, foe = hero(1, 0), hero(2, 1)
	for _, case in { { 1, 100 }, { 0.2, 90 } } do
		mage:cast("lunge", { target = foe })
		foe:add_buff("banished", { duration = case[1] })
		world:run(1)
		expect.equal(foe.hp, case[2])
	end
end)

test("direct damage and buffs that are already there still work", function()
	local mage, foe = hero(1, 0), hero(2, 1)
	foe:add_buff("poison", { caster = mage })
	foe.realm = "void"
	world:damage({ source = mage, target = foe, damage = 5 })
	world:run(1)
	expect.equal(foe.hp, 85)
end)

test("the newest buff decides the realm, and a write says where the unit goes back to", function()
	local unit = hero(1, 0)
	unit:add_buff("duelling", { duration = 2 })
	unit:add_buff("banished", { duration = 1 })
	unit.realm = "home"
	local realms = {}
	for _ = 1, 3 do
		table.insert(realms, unit.realm)
		world:run(1)
	end
	expect.equal(realms, { "void", "arena", "home" })
end)

test("death brings a unit back from a buff's realm", function()
	local unit = hero(1, 0, nil, { buffs = {} })
	unit:add_buff("banished")
	unit:kill()
	expect.equal(unit.realm, nil)
end)

test("sight does not cross realms", function()
	hero(1, 0, nil, { sight = 9 })
	local foe = hero(2, 2, "void")
	expect.equal(world:sees(1, foe), false)
	hero(1, 0, "void", { sight = 9 })
	expect.equal(world:sees(1, foe), true)
end)

test("rays and bodies do not meet those of another realm, and a body that comes back makes way", function()
	local walker, ghost = hero(1, 0, nil, { solid = true }), hero(2, 2, "void", { solid = true })
	expect.equal(world:raycast(at(0, 0), at(9, 0), { caster = walker }), nil)
	walker:move_to(at(2, 0))
	world:run(1)
	ghost.realm = nil
	world:step()
	expect.near(walker.position, at(2, 0), 0.001)
	expect.near(vector.magnitude(ghost.position - walker.position), 1, 0.1)
end)

define.buff("counting", {
	period = 1,
	on_tick = function(buff)
		buff.data.found = { #world:units(), #world:bullets(), #world:units({ hidden = true }) }
	end,
})

test("a hook searches its own realm", function()
	local unit = hero(1, 0, "void", { buffs = { "counting" } })
	world:fire("arrow", { caster = hero(1, 0), speed = 0, duration = 9 })
	hero(1, 0)
	world:run(1)
	expect.equal(unit:buff("counting").data.found, { 1, 0, 3 })
end)

test("a realm that is empty again leaves room for another", function()
	local unit = hero(1, 0)
	for duel = 1, 1100 do
		unit.realm = `duel {duel}`
	end
	expect.equal(unit.realm, "duel 1100")
end)
