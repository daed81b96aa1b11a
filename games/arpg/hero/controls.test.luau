local training = require("../training")

local press = training.press

test("a diagonal is no faster", function()
	local hero = training.hero()
	world:set_input(1, "move", vector.create(1, 1))
	world:run(1)
	expect.near(hero.walked, 4.5, 1e-3)
end)

test("casting locks movement", function()
	local hero = training.hero()
	world:set_input(1, "move", vector.create(1, 0))
	press("meteor", 5, 0, 1)
	expect.equal(hero.walked, 0)
	world:run(1)
	expect.near(hero.walked, 4.5, 0.1)
end)

test("a press during a cast is queued, or after Tab ignored", function()
	training.hero()
	press("impale", 1, 0, 0.1)
	press("war_cry", 1, 0, 1)
	world:press(1, "toggle_queue")
	press("shockwave", 1, 0, 0.1)
	press("mend", 1, 0, 1)
	expect.equal(training.casts(), { "impale", "war_cry", "shockwave" })
end)

test("a click on the bar aims at the nearest monster, and the slot shows the cooldown", function()
	local hero, foe = training.hero(), training.dummy(0, -3)
	world:set_input(1, "aim", vector.create(0, 9))
	world:press(1, "cast", "impale")
	world:run(1)
	expect.equal(training.lost(foe), { 24 })
	local slot = hero.data.bar[4]
	expect.equal({ #hero.data.bar, slot.name, slot.key, slot.cooldown }, { 12, "Impale", "1", 4 })
	expect.near(slot.skill.remaining, 3, 0.021)
end)

test("a click can cast only what is on the bar", function()
	training.hero()
	press("slash", 1, 0, 2)
	for _, value in { "backslash", "reap", 3, true } do
		world:press(1, "cast", value)
		world:run(1)
	end
	expect.equal(training.casts(), { "slash" })
end)

test("a skill that cannot be paid for is refused, with a cue", function()
	local hero = training.hero()
	hero:set_resource("mana", 34)
	press("meteor", 1, 0, 0.1)
	expect.equal({ training.casts(), hero:resource("mana") }, { {}, 34 })
	expect.equal(world:events("cue")[1].data, { skill = "meteor", reason = "cost", text = "Not enough mana" })
end)
