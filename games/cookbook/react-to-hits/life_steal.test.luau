local bench = require("../bench")

test("a quarter of the damage comes back, but none of the overkill", function()
	local hero, foe = bench.duel("life_steal")
	hero.hp, foe.hp = 500, 60
	bench.strike(hero, foe, 40)
	expect.equal(hero.hp, 510)
	bench.strike(hero, foe, 400)
	expect.equal(hero.hp, 515)
end)

test("hurting yourself steals nothing", function()
	local hero = bench.duel("life_steal")
	bench.strike(hero, hero, 40)
	expect.equal(hero.hp, 960)
end)

test("a miss or harm to an ally makes no heal", function()
	local hero, foe = bench.duel("life_steal")
	hero.hp = 500
	bench.miss(hero, foe)
	bench.strike(hero, bench.unit(1, 1), 40)
	expect.equal({ hero.hp, #world:events("heal") }, { 500, 0 })
end)
