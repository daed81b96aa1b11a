-- A buff puts its carrier on another team for as long as it lasts.
local at = vector.create
define.game({ stats = { speed = 4, armor = 0 } })
define.unit("hero", {})
define.buff("charmed", { duration = 2, team = "caster" })
define.buff("berserk", { duration = 2, team = 9 })
define.buff("guarded", { modifiers = { { stat = "armor", flat = 1 } } })
define.area("aura", {
	radius = 9,
	touches = "allies",
	on_enter = { { action = "add_buff", args = { buff = "guarded", owned = true } } },
})
define.bullet("arrow", { speed = 10, duration = 1, on_hit = { { action = "damage", args = { damage = 10 } } } })

local function three()
	return world:spawn("hero", { team = 1 }),
		world:spawn("hero", { team = 2, position = at(3, 0) }),
		world:spawn("hero", { team = 3, position = at(6, 0) })
end

-- The unit's team now, and after each of some seconds.
local function teams(unit, seconds)
	local list = { unit.team }
	for _ = 1, seconds do
		world:run(1)
		table.insert(list, unit.team)
	end
	return list
end

test("a charm that outlasts the one under it ends on the unit's own team", function()
	local unit, witch, siren = three()
	unit:add_buff("charmed", { caster = witch })
	unit:add_buff("charmed", { caster = siren, duration = 3 })
	expect.equal(teams(unit, 3), { 3, 3, 3, 1 })
end)

test("a charm that ends first gives way to the one under it", function()
	local unit, witch = three()
	unit:add_buff("charmed", { caster = witch })
	unit:add_buff("berserk", { duration = 1 })
	expect.equal(teams(unit, 2), { 9, 2, 1 })
end)

test("a charm that is added again is the newest", function()
	local unit, witch, siren = three()
	for _, caster in { witch, siren, witch } do
		unit:add_buff("charmed", { caster = caster })
	end
	expect.equal(unit.team, 2)
end)

test("a charm that is one instance for all goes to its latest caster", function()
	local unit, witch, siren = three()
	unit:add_buff("charmed", { caster = witch, merge = "carrier" })
	unit:add_buff("charmed", { caster = siren, merge = "carrier" })
	expect.equal(unit.team, 3)
end)

test("writing the team meanwhile says where the unit goes back to", function()
	local unit, witch = three()
	unit:add_buff("charmed", { caster = witch })
	unit.team = 5
	expect.equal(teams(unit, 2), { 2, 2, 5 })
end)

test("a charm outlasts its caster", function()
	local unit, witch = three()
	unit:add_buff("charmed", { caster = witch })
	witch:remove()
	expect.equal(teams(unit, 2), { 2, 2, 1 })
end)

test("two that charm each other end on their own teams", function()
	local one, two = three()
	one:add_buff("charmed", { caster = two })
	two:add_buff("charmed", { caster = one, duration = 3 })
	world:run(3)
	expect.equal({ one.team, two.team }, { 1, 2 })
end)

test("a charm with no caster changes nothing", function()
	local unit = three()
	unit:add_buff("charmed")
	expect.equal(unit.team, 1)
end)

test("a dispel or a death ends a charm", function()
	local unit, witch, siren = three()
	unit:add_buff("charmed", { caster = witch })
	siren:add_buff("charmed", { caster = witch })
	unit:dispel()
	siren:kill()
	siren:revive()
	expect.equal({ unit.team, siren.team }, { 1, 3 })
end)

test("orders are dropped at each change of team", function()
	local unit, witch = three()
	unit:move(at(0, 1))
	unit.target = witch
	unit:add_buff("charmed", { caster = witch })
	world:run(1)
	expect.equal({ unit.position, unit.target }, { at(0, 0) })
	unit:move(at(0, 1))
	world:run(2)
	expect.near(unit.position, at(0, 4), 0.1)
end)

test("an aura changes sides with its bearer, and back", function()
	local unit, witch, friend = three()
	friend.team = 1
	world:place("aura", { caster = unit, follow = unit })
	unit:add_buff("charmed", { caster = witch })
	world:run(1)
	expect.equal({ unit:stat("armor"), witch:stat("armor"), friend:stat("armor") }, { 1, 1, 0 })
	world:run(1.1)
	expect.equal({ unit:stat("armor"), witch:stat("armor"), friend:stat("armor") }, { 1, 0, 1 })
end)

test("a bullet keeps the team that it was fired for", function()
	local unit, witch, siren = three()
	unit:add_buff("charmed", { caster = witch, duration = 0.1 })
	world:fire("arrow", { caster = unit, ahead = 1 })
	world:run(1)
	expect.equal({ witch.hp, siren.hp }, { 100, 90 })
end)

test("a charmed unit is found on its new team at once", function()
	local unit, witch = three()
	unit:add_buff("charmed", { caster = witch })
	expect.equal({ world:units({ team = 2 }), world:units({ team = 1 }) }, { { unit, witch }, {} })
end)
