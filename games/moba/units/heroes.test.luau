local heroes = require("./heroes")
local training = require("../training")

test("a level gives one point, and a rank waits for its level", function()
	local hero = training.hero("cinder")
	heroes.learn(hero, 4)
	heroes.learn(hero, 1)
	heroes.learn(hero, 2)
	expect.equal(
		{ heroes.rank(hero, "sunlance"), heroes.rank(hero, "firepot"), heroes.rank(hero, "wisps") },
		{ 0, 1, 0 }
	)
	hero.level = 2
	expect.equal({ heroes.can_learn(hero, 1), heroes.can_learn(hero, 2) }, { false, true })
	hero.level = 5
	expect.equal({ heroes.can_learn(hero, 4), hero:stat("max_hp") }, { true, 780 })
end)

test("a second stun is shorter, and a cloak shortens it further", function()
	local hero = training.hero("cinder")
	hero:add_buff("stunned", { values = { stun = 1 } })
	world:run(1.1)
	hero:equip("cloak")
	hero:add_buff("stunned", { values = { stun = 1 } })
	expect.near(hero:buff("stunned").remaining, 0.6 * 0.75)
end)

test("an hourglass shortens cooldowns, and a tome adds to skills but not to attacks", function()
	local hero, foe = training.hero("morrow", "blight"), training.dummy(4)
	hero:equip("hourglass")
	hero:equip("tome")
	hero:cast("blight", { target = foe })
	expect.near(hero:skill("blight").remaining, 8 / 1.2)
	world:run(0.3)
	hero:cast("morrow_attack", { target = foe })
	world:run(1)
	expect.equal(training.wounds(foe), { 42, 25 })
end)
