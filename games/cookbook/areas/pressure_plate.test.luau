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
