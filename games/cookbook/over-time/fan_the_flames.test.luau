local bench = require("../bench")

define.buff("test_scorch", { tags = { "debuff.burn" } })

test("one burn ticks faster, and another of the same model does not", function()
	local hero, foe = bench.duel("fan_the_flames")
	local other = bench.unit(2, 9)
	bench.strike(hero, foe, 0)
	bench.strike(hero, other, 0)
	hero:cast("fan_the_flames", { target = foe })
	world:run(12)
	expect.equal({ bench.lost(foe), bench.lost(other) }, { 40, 30 })
end)

test("it needs a burn, stops at 1 s, and holds when the burn is renewed", function()
	local hero, foe = bench.duel("fan_the_flames")
	expect.equal({ hero:cast("fan_the_flames", { target = foe }) }, { false, "target" })
	local periods = {}
	for index = 1, 4 do
		bench.strike(hero, foe, 0)
		hero:cast("fan_the_flames", { target = foe })
		periods[index] = foe:buff("smoulder").period
		world:run(0.5)
	end
	expect.equal(periods, { 3, 2, 1, 1 })
end)

test("a miss leaves no burn", function()
	local hero, foe = bench.duel("fan_the_flames")
	bench.miss(hero, foe)
	expect.equal(foe:has_tag("debuff.burn"), false)
end)

test("a burn that never ticks is passed over", function()
	local hero, foe = bench.duel("fan_the_flames")
	foe:add_buff("test_scorch")
	bench.strike(hero, foe, 0)
	hero:cast("fan_the_flames", { target = foe })
	expect.equal(foe:buff("smoulder").period, 3)
end)
