-- The standard library keeps the engine's rules.
local skills = require("@fracas/skills")
local threat = require("@fracas/threat")
local at = vector.create
define.unit("hero", { skills = { "pool", "bolt", "finger" } })
define.buff("dodging", { immune = { "areas", "bullets" } })
define.area("wind_wall", {
	shape = "rectangle",
	length = 0.1,
	width = 4,
	touches = "none",
	on_bullet_enter = function(_, bullet)
		bullet:remove()
	end,
})
skills.define({
	id = "pool",
	selector = "circle",
	distance = 5,
	impacts = "damage",
	flat = 10,
	duration = 1,
	interval = 0.5,
})
skills.define({
	id = "bolt",
	selector = "circle",
	distance = 0.3,
	impacts = "damage",
	flat = 10,
	travel = 5,
	speed = 10,
})
skills.define({
	id = "finger",
	aim = "target",
	targets = "single",
	selector = "circle",
	distance = 5,
	impacts = "damage",
	flat = 10,
})

for _, id in { "pool", "bolt" } do
	test(`{id} does not touch a unit that is immune to areas and bullets`, function()
		local foe = world:spawn("hero", { team = 2, position = at(4, 0), buffs = { "dodging" } })
		world:spawn("hero", { team = 1 }):cast(id, { point = foe.position })
		world:run(2)
		expect.equal(foe.hp, 100)
	end)
end

test("a wind wall stops a row's projectile", function()
	local foe = world:spawn("hero", { team = 2, position = at(4, 0) })
	world:place("wind_wall", { caster = foe, position = at(2, 0) })
	world:spawn("hero", { team = 1 }):cast("bolt", { point = foe.position })
	world:run(2)
	expect.equal(foe.hp, 100)
end)

test("a skill aimed at a unit out of range is not spent on another", function()
	local creep = world:spawn("hero", { team = 2, position = at(-2, 0) })
	local far = world:spawn("hero", { team = 2, position = at(9, 0) })
	local was_cast = world:spawn("hero", { team = 1 }):cast("finger", { target = far })
	world:run(1)
	expect.equal({ was_cast, creep.hp }, { false, 100 })
end)

test("a revived unit starts with no threat", function()
	local boss, mage, tank = world:spawn("hero", { team = 2 }), world:spawn("hero"), world:spawn("hero")
	threat.add(boss, mage, 500)
	threat.add(boss, tank, 100)
	world:damage({ source = boss, target = mage, damage = 999 })
	world:run(1)
	mage:revive()
	expect.equal((threat.most_hated(boss)), tank)
end)

test("a unit that dies forgets whom it hated, and hate for the revived starts from nothing", function()
	local boss, mage = world:spawn("hero", { team = 2 }), world:spawn("hero")
	for _, victim in { boss, mage } do
		threat.add(boss, mage, 500)
		victim.hp = 0
		victim:revive()
		expect.equal({ threat.of(boss, mage), (threat.most_hated(boss)) }, { 0 })
		threat.add(boss, mage, 1)
		expect.equal(threat.of(boss, mage), 1)
	end
end)

skills.define({
	id = "wave",
	selector = "sector",
	distance = 2,
	angle = 60,
	impacts = "damage",
	flat = 10,
	travel = 12,
	speed = 6,
})

test("a row's shape does not reach through the mirror that turns it back", function()
	local mage = world:spawn("hero", { team = 1, skills = { "wave" } })
	local foe = world:spawn("hero", { team = 2, position = at(6.5, 0) })
	world:place("mirror", { caster = foe, position = at(5, 0) })
	mage:cast("wave")
	world:run(3)
	expect.equal({ mage.hp, foe.hp }, { 90, 100 })
end)

define.area("mirror", {
	shape = "rectangle",
	length = 0.1,
	width = 10,
	touches_bullets = "foes",
	on_bullet_enter = function(mirror, bullet)
		bullet.caster, bullet.direction = mirror.caster, -bullet.direction
	end,
})
