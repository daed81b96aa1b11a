local training = require("../training")

test("only the last hit on a creep pays, and all who are near share its experience", function()
	local hero, friend, absent = training.hero("kestrel"), training.dummy(0, 2, 1), training.dummy(0, 30, 1)
	local creep = training.creep(3)
	world:damage({ source = friend, target = creep, damage = 200 })
	training.slay(creep, hero)
	expect.equal({ hero.data.gold, friend.data.gold }, { 322, 300 })
	expect.equal({ hero.data.experience, friend.data.experience, absent.data.experience }, { 15, 15 })
end)

test("a hero's death pays the killer and those who assisted, and can give a level", function()
	local hero, foe = training.hero("kestrel"), training.dummy(3)
	local friend = training.dummy(0, 30, 1)
	world:damage({ source = friend, target = foe, damage = 1 })
	training.slay(foe, hero)
	expect.equal({ hero.data.gold, hero.data.kills, hero.level }, { 480, 1, 2 })
	expect.equal({ friend.data.gold, friend.data.assists }, { 390, 1 })
end)

test("a tower pays the whole team", function()
	training.match("kestrel")
	local friend, foe = world.data.heroes[3].data, world.data.heroes[4].data
	friend.gold, foe.gold = 0, 0
	training.slay(world.data.lines[2][1])
	expect.equal({ friend.gold, foe.gold }, { 120, 0 })
end)

test("a beguiled hero's own side gains nothing by killing them", function()
	local hero, victim, friend = training.hero("morrow"), training.dummy(3), training.dummy(5)
	victim:add_buff("beguiled", { caster = hero, values = { duration = 2 } })
	training.slay(victim, friend)
	expect.equal({ friend.data.gold, friend.level, hero.level }, { 300, 1, 2 })
end)
