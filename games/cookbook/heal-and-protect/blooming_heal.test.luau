local bench = require("../bench")

test("renewing it does not bloom, and its end does, after the last tick", function()
	local hero = bench.duel("blooming_heal")
	hero.hp = 100
	hero:cast("blooming_heal")
	world:run(2)
	hero:cast("blooming_heal")
	expect.equal(hero.hp, 110)
	world:run(6)
	expect.equal(hero.hp, 180)
end)

test("a dispel makes it bloom at once, and only once", function()
	local hero, foe = bench.duel("blooming_heal")
	hero.hp = 100
	hero:cast("blooming_heal")
	hero:dispel({ tag = "enchantment", by = foe })
	expect.equal(hero.hp, 140)
	world:run(7)
	expect.equal(hero.hp, 140)
end)
