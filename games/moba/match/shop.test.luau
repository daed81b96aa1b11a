local training = require("../training")

local v = vector.create

local function buy(id)
	world:press(1, "buy", id)
	world:step()
end

test("buying an item again raises its level, as far as gold goes", function()
	local hero = training.match("kestrel")
	hero.data.gold = 700
	buy("blade")
	buy("blade")
	buy("blade")
	expect.equal({ hero:stat("attack"), hero.data.gold }, { 46 + 32, 50 })
	expect.equal(hero:item("blade"):describe(), "Your attacks deal 32 more damage.")
end)

test("the shop serves the dead and those at the fountain, and sells only what it has", function()
	local hero = training.match("kestrel")
	buy("crown")
	hero.position = v(20, 9)
	buy("boots")
	expect.equal(hero.data.gold, 300)
	training.slay(hero)
	buy("boots")
	expect.equal(hero.data.gold, 100)
end)

test("a fang heals by its level's share of an attack", function()
	local hero = training.hero("kestrel")
	hero:equip("fang", { level = 2 })
	hero.hp = 100
	world:damage({ source = hero, target = training.dummy(3), damage = 100, tags = { "attack" } })
	expect.near(hero.hp, 130)
end)
