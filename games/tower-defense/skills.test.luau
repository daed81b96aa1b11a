local stage = require("./stage.test")

local function hero_with(skill: string): Unit
	local hero = stage.hero()
	hero:learn(skill)
	return hero
end

test("the hero's taunt reaches 5 m", function()
	local hero, near, far = stage.hero(), stage.monster("melee", 5.3), stage.monster("melee", -5.5)
	hero:cast("taunt")
	expect.equal({ near.target == hero, far.target == hero }, { true, false })
end)

test("the hero regenerates 4 a second", function()
	local hero = stage.hero()
	hero.hp = 100
	world:run(5)
	expect.equal(hero.hp, 120)
end)

test("frenzy doubles the hero's attacks for 15 s", function()
	local hero = world:spawn("hero", { team = 1 })
	stage.dummy(1)
	hero:set_base_stat("attack", 1)
	hero:cast("frenzy")
	world:run(15)
	local frenzied = stage.blows(hero)
	world:run(15)
	expect.near({ frenzied, stage.blows(hero) - frenzied }, { 37.5, 18.75 }, 1.5)
end)

test("whet sharpens the attack, and then cools down", function()
	local hero = hero_with("whet")
	hero:cast("whet")
	expect.equal({ hero:stat("attack"), hero:cast("whet") }, { 40, false, "cooldown" })
end)

test("a banner strengthens allies only while they are near", function()
	local hero, ally, foe = hero_with("banner"), stage.bait(3), stage.dummy(2)
	world:step()
	expect.equal({ hero:stat("attack"), ally:stat("attack"), foe:stat("attack") }, { 20, 12.5, 10 })
	ally.position = vector.create(9, 0)
	world:step()
	expect.equal(ally:stat("attack"), 10)
end)

test("a guard is called within 4 m, hunts, and is gone after 15 s", function()
	local hero, foe = hero_with("call_guard"), stage.dummy(6)
	expect.equal({ hero:cast("call_guard", { point = vector.create(5, 0) }) }, { false, "range" })
	hero:cast("call_guard", { point = vector.create(2, 0) })
	local guard = world:units({ tag = "champion", except = hero })[1]
	world:run(3)
	expect.equal({ guard.target, stage.blows(guard) }, { foe, 2 })
	world:run(12)
	expect.equal(guard.exists, false)
end)

test("a thunderbolt strikes and stuns one foe within 7 m", function()
	local hero, near = hero_with("thunderbolt"), stage.dummy(7)
	expect.equal(hero:cast("thunderbolt", { target = stage.dummy(8) }), false)
	expect.equal(hero:cast("thunderbolt", { target = stage.bait(1) }), false)
	hero:cast("thunderbolt", { target = near })
	expect.equal({ near.hp, near:can("move") }, { 940, false })
end)

test("a beguiled drummer drums for the hero at once, and only while the charm lasts", function()
	local hero, drummer = hero_with("beguile"), stage.monster("aura_bearer", 2)
	hero:cast("beguile", { target = drummer })
	expect.near({ drummer.team, hero:stat("speed") }, { 1, 5.2 }, 1e-9)
	drummer:dispel({ tag = "charm" })
	expect.near({ drummer.team, hero:stat("speed") }, { 2, 4 }, 1e-9)
end)
