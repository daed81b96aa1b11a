local bench = require("../bench")

test("59 degrees off the back is a backstab, and 61 is not", function()
	local hero, foe = bench.duel("backstab")
	for _, case in { { 0, 30 }, { 59, 30 }, { -59, 30 }, { 61, 10 }, { 180, 10 } } do
		foe.hp, foe.facing = 1000, vector.create(math.cos(math.rad(case[1])), math.sin(math.rad(case[1])))
		bench.strike(hero, foe, 10)
		expect.equal(bench.lost(foe), case[2])
	end
end)

test("an arrow counts from where it came, wherever the shooter has gone", function()
	local hero, foe = bench.duel("backstab")
	hero:cast("attack", { target = foe })
	hero.position = vector.create(10, 0)
	world:run(1)
	expect.equal(bench.lost(foe), 30)
end)

test("exactly 60 degrees is a backstab", function()
	local hero, foe = bench.duel("backstab")
	foe.facing = vector.create(0.5, math.sqrt(0.75))
	bench.strike(hero, foe, 10)
	expect.equal(bench.lost(foe), 30)
end)

test("a miss from behind is not shown as a backstab", function()
	local hero, foe = bench.duel("backstab")
	bench.miss(hero, foe)
	expect.equal(#world:events("cue"), 0)
	bench.strike(hero, foe, 10)
	expect.equal(#world:events("cue"), 1)
end)
