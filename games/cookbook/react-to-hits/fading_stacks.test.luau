local bench = require("../bench")

test("stacks gained a second apart go a second apart", function()
	local hero, foe = bench.duel("fading_stacks")
	local power = {}
	for second = 1, 6 do
		if second <= 3 then
			bench.strike(hero, foe, 1)
		end
		table.insert(power, hero:stat("power"))
		world:run(1)
	end
	expect.equal(power, { 12, 14, 16, 14, 12, 10 })
end)

test("a sixth stack replaces the oldest", function()
	local hero, foe = bench.duel("fading_stacks")
	bench.strike(hero, foe, 1)
	world:run(2)
	for _ = 1, 5 do
		bench.strike(hero, foe, 1)
	end
	expect.equal(hero:stat("power"), 20)
	world:run(2)
	expect.equal(hero:stat("power"), 20)
end)

test("a miss gives no stack", function()
	local hero, foe = bench.duel("fading_stacks")
	bench.miss(hero, foe)
	expect.equal(hero:stat("power"), 10)
end)
