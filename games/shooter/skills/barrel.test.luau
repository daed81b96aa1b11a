local range = require("../range.test")

local function set_down(hero: Unit, x: number): Unit
	hero.position = range.at(x, -2)
	hero:skill("barrel"):recharge()
	hero:cast("barrel", { point = range.at(x) })
	world:run(0.5)
	return world:units({ tag = "barrel", center = range.at(x) })[1]
end

test("a barrel is neutral, has 5 health, and loses 1 to any direct hit", function()
	local barrel = set_down(range.hero(), 0)
	expect.equal({ barrel.team, barrel.hp, barrel.position }, { 0, 5, range.at(0) })
	world:damage({ target = barrel, damage = { bullet = 90, mental = 9 }, crit_chance = 1, tags = { "direct" } })
	world:damage({ target = barrel, damage = 90, tags = { "periodic" } })
	expect.equal(barrel.hp, 4)
end)

test("a barrel burns 1 every 5 s, and 0.5 s after dying deals 7.5 attack within 2.2 m", function()
	local hero, edge, outside = range.hero(), range.dummy(2.6), range.dummy(2.8)
	set_down(hero, 0)
	world:run(26)
	expect.near(range.times("hit", "volatile"), { 5.1, 10.1, 15.1, 20.1, 25.1 }, 0.001)
	expect.near(range.times("place", "blast"), { 25.6 }, 0.001)
	expect.equal({ range.lost(edge), range.lost(outside), range.lost(hero) }, { 75, 0, 0 })
end)

test("five barrels go off 0.5 s apart with the summoner credited, even once the first corpse is gone", function()
	local hero, barrels = range.hero(), {}
	for index = 1, 5 do
		barrels[index] = set_down(hero, 2 * index)
	end
	local victim = range.dummy(12)
	victim.hp = 75
	barrels[1].hp = 0
	barrels[1]:remove()
	world:run(3)
	expect.near(range.times("place", "blast"), { 3, 3.5, 4, 4.5, 5 }, 0.001)
	local deaths = world:events("death")
	expect.equal({ #deaths, deaths[6].target }, { 6, victim })
	for index = 2, 6 do
		expect.equal(deaths[index].source, hero)
	end
end)

test("a barrel keeps its strength and its credit when the summoner is gone", function()
	local hero, foe = range.hero({ attack = 16 }), range.dummy(1)
	local barrel = set_down(hero, 0)
	hero:remove()
	barrel.hp = 0
	world:run(1)
	expect.equal({ range.lost(foe), range.events("hit", "blast")[1].source }, { 150, hero })
end)

test("a barrel goes no further than 3 m, and not into water", function()
	range.ground({ "..~......" })
	local hero = range.hero()
	expect.equal({ hero:cast("barrel", { point = range.at(1.5) }) }, { false, "condition" })
	hero:cast("barrel", { point = range.at(7) })
	world:run(0.5)
	expect.equal(world:units({ tag = "barrel" })[1].position, range.at(3))
end)

test("a barrel whose place has slid into water since the cast stands on the bank", function()
	range.ground({ ".....~~~." })
	local hero = range.hero()
	hero:cast("barrel", { point = range.at(7) })
	hero.position = range.at(1.1)
	world:run(0.5)
	expect.near(world:units({ tag = "barrel" })[1].position, range.at(3.65), 0.2)
end)

test("a miss takes nothing off a barrel", function()
	local barrel = set_down(range.hero(), 0)
	world:damage({ target = barrel, damage = 9, hit_chance = 0, tags = { "direct" } })
	expect.equal(barrel.hp, 5)
end)
