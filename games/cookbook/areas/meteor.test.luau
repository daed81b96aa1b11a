local bench = require("../bench")

test("it hits who is there when it lands, even with the caster dead", function()
	local hero, foe = bench.duel("meteor")
	local unlucky = bench.unit(2, 20)
	hero:cast("meteor", { point = foe.position })
	hero.hp = 0
	world:run(1.98)
	foe.position, unlucky.position = unlucky.position, foe.position
	world:step()
	expect.equal({ bench.lost(foe), bench.lost(unlucky) }, { 0, 80 })
end)

test("the talent halves the fall each time, for its owner alone", function()
	local hero, foe = bench.duel("meteor")
	hero:add_buff("swift_meteor")
	foe:learn("meteor")
	for round = 1, 2 do
		hero:cast("meteor", { point = foe.position })
		foe:cast("meteor", { point = hero.position })
		world:run(0.98)
		expect.equal(bench.lost(foe), 80 * (round - 1))
		world:step()
		expect.equal({ bench.lost(foe), bench.lost(hero) }, { 80 * round, 80 * (round - 1) })
		world:run(1)
	end
end)

test("the talent given twice counts once", function()
	local hero, foe = bench.duel("meteor")
	hero:add_buff("swift_meteor")
	hero:add_buff("swift_meteor", { caster = hero })
	hero:cast("meteor", { point = foe.position })
	expect.equal(world:areas()[1].remaining, 1)
end)

test("a swift meteor can be mirrored", function()
	local hero, foe = bench.duel("meteor")
	foe:add_buff("spell_mirror")
	hero:add_buff("swift_meteor")
	hero:cast("meteor", { target = foe })
	world:run(2)
	expect.equal({ hero.hp, foe.hp }, { 920, 1000 })
end)
