local bench = require("../bench")

test("the ally is truly dead for 2 s, and rises once", function()
	local hero, foe = bench.duel("second_dawn")
	hero:cast("second_dawn")
	world:run(30)
	bench.strike(foe, hero, 1000)
	world:run(1.98)
	expect.equal({ hero.alive, #world:units({ team = 1 }) }, { false, 0 })
	world:step()
	expect.equal(hero.hp, 500)
	bench.strike(foe, hero, 1000)
	world:run(5)
	expect.equal(hero.hp, 0)
end)

test("a corpse that is taken away does not rise", function()
	local hero = bench.duel("second_dawn")
	hero:cast("second_dawn")
	hero.hp = 0
	hero:remove()
	world:run(3)
	expect.equal(#world:events("revive"), 0)
end)

test("half health counts what passives add", function()
	local hero = bench.duel("second_dawn")
	hero:learn("might_and_mass")
	hero:cast("second_dawn")
	hero.hp = 0
	world:run(2)
	expect.equal(hero.hp, 525)
end)

test("it covers one death, even if another raises the ally first", function()
	local hero = bench.duel("second_dawn")
	hero:cast("second_dawn")
	hero.hp = 0
	hero:revive()
	world:run(1)
	hero.hp = 0
	world:run(3)
	expect.equal(hero.alive, false)
end)
