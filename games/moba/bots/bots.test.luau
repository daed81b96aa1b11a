local training = require("../training")

local v = vector.create

local function bot(id, ...)
	local hero = training.hero(id, ...)
	hero.position, hero.data.file, hero.controller = v(36, 10), 0, "bot"
	return hero
end

test("a bot learns a skill and uses it on a foe that it sees, and not on one that it cannot", function()
	local hidden = training.dummy(38, 10)
	hidden.invisible = true
	bot("morrow")
	local seen = training.dummy(41, 10)
	world:run(1)
	expect.equal({ seen:has_tag("debuff.poison"), hidden:has_tag("debuff.poison") }, { true, false })
end)

test("a badly wounded bot recalls when it is alone", function()
	local hero = bot("kestrel")
	hero.hp = 50
	world:run(3.5)
	expect.equal(hero.position.x < 6, true)
end)

test("a bot leaves the reach of a tower that has no creeps to shoot", function()
	local hero = bot("brannock")
	world:spawn("tower", { team = 2, position = v(41, 10) })
	world:run(2)
	expect.equal(hero.position.x < 34.5, true)
end)

test("within twelve seconds every bot has shopped, learnt a skill and reached the bridge", function()
	world:start("lane")
	world:play(12)
	for _, hero in world.data.heroes do
		expect.equal({ #hero:equipment(), #hero:skills() }, { 1, 4 })
		expect.near(hero.position.x, 36, 10)
	end
end)
