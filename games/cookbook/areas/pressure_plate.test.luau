local bench = require("../bench")

test("one is too light, two spring it once, and it resets when one steps off", function()
	local hero, foe = bench.duel("pressure_plate")
	hero:cast("pressure_plate", { point = foe.position })
	local lost = {}
	for index, x in { 0, 5, 5, 0, 5 } do
		hero.position = vector.create(x, 0)
		world:run(1)
		lost[index] = bench.lost(foe)
	end
	expect.equal(lost, { 0, 30, 30, 30, 60 })
end)

test("growing heavier on the plate springs it, at exactly 100", function()
	local hero, foe = bench.duel("pressure_plate")
	hero:cast("pressure_plate", { point = foe.position })
	for _, case in { { 99, 0 }, { 100, 30 } } do
		foe:set_base_stat("weight", case[1])
		world:run(1)
		expect.equal(bench.lost(foe), case[2])
	end
end)

test("a plate laid in mid-jump lies on the ground", function()
	local hero, foe = bench.duel("pressure_plate")
	foe:set_base_stat("weight", 100)
	hero:jump(10)
	world:run(0.5)
	hero:cast("pressure_plate", { point = foe.position })
	world:run(1)
	expect.equal(bench.lost(foe), 30)
end)

test("twelve twelfths of 100 spring it", function()
	for _ = 1, 12 do
		bench.unit(2, 0, 0, { stats = { weight = 100 / 12 } })
	end
	world:place("pressure_plate", { position = vector.zero })
	world:run(1)
	expect.equal(#world:events("hit"), 12)
end)
