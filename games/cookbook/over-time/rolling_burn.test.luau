local bench = require("../bench")

test("unpaid damage is spread over the new burn", function()
	local hero, foe = bench.duel("rolling_burn")
	bench.strike(hero, foe, 80)
	world:run(2.5)
	expect.equal(bench.lost(foe), 80 + 20)
	bench.strike(hero, foe, 80)
	world:run(0.5)
	expect.equal(bench.lost(foe), 160 + 20 + 15)
	world:run(4)
	expect.equal(bench.lost(foe), 240)
end)

test("hits faster than its period neither stall it nor lose any of it", function()
	local hero, foe = bench.duel("rolling_burn")
	for _ = 1, 4 do
		bench.strike(hero, foe, 20)
		world:run(0.3)
	end
	expect.equal(bench.lost(foe), 90)
	world:run(5)
	expect.near(bench.lost(foe), 120, 1e-9)
end)
