local training = require("../training")
local level_up = require("./hero").level_up

test("mana returns at 5 a second", function()
	local hero = training.hero()
	hero:set_resource("mana", 0)
	world:run(4)
	expect.near(hero:resource("mana"), 20, 1e-9)
end)

test("a level restores a fifth, and raises health, attack and every skill of a combo", function()
	local hero, foe = training.hero(), training.dummy(1, 0)
	hero.hp = 100
	hero:set_resource("mana", 0)
	level_up(hero)
	expect.equal({ hero.hp, hero:stat("max_hp"), hero:resource("mana") }, { 100 + 15 + 43, 215, 20 })
	training.press("slash", 1, 0, 0.3)
	training.press("slash", 1, 0, 1)
	expect.near(training.lost(foe), { (6 + 11 * 0.8) + (8 + 11) }, 1e-9)
end)
