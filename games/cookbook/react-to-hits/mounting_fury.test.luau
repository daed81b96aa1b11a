local bench = require("../bench")

test("the hit that reaches 30 is plain, and those after it are doubled both ways", function()
	local hero, foe = bench.duel("mounting_fury")
	for _ = 1, 6 do
		bench.strike(hero, foe, 10)
	end
	expect.equal({ hero:buff("fury").stacks, bench.lost(foe) }, { 30, 60 })
	bench.strike(hero, foe, 10)
	bench.strike(foe, hero, 10)
	expect.equal({ hero:buff("fury").stacks, bench.lost(foe), bench.lost(hero) }, { 40, 80, 20 })
end)

test("fury stops at 100, and the frenzy ends below 30", function()
	local hero, foe = bench.duel("mounting_fury")
	for _ = 1, 25 do
		bench.strike(hero, foe, 1)
	end
	expect.equal(hero:buff("fury").stacks, 100)
	world:run(35)
	expect.equal(#hero:buffs({ id = "frenzy" }), 1)
	world:run(1)
	bench.strike(foe, hero, 10)
	expect.equal(bench.lost(hero), 10)
end)

test("a miss either way, or hurting yourself, gives no fury", function()
	local hero, foe = bench.duel("mounting_fury")
	bench.miss(hero, foe)
	bench.miss(foe, hero)
	bench.strike(hero, hero, 1)
	expect.equal(hero:buff("fury"), nil)
end)

test("an odd amount of fury runs out, and none comes back after a death", function()
	local hero, foe = bench.duel("mounting_fury")
	bench.strike(hero, foe, 1)
	world:run(4)
	expect.equal(hero:buff("fury"), nil)
	for _ = 1, 6 do
		bench.strike(hero, foe, 1)
	end
	hero.hp = 0
	hero:revive()
	world:step()
	expect.equal(#hero:buffs(), 1)
end)
