local bench = require("../bench")

define.skill("test_slow_swing", { timeline = { nodes = { { at = 1, action = "damage", args = { damage = 7 } } } } })

test("spells are refused for 4 s at no cost, while attacks go on", function()
	local hero, foe = bench.duel("hush")
	foe:learn("zap")
	hero:cast("hush", { target = foe })
	foe:cast("attack", { target = hero })
	world:run(3.98)
	expect.equal({ foe:cast("zap", { target = hero }) }, { false, "forbidden" })
	world:step()
	foe:cast("zap", { target = hero })
	world:run(1)
	expect.equal(bench.lost(hero), 40)
end)

test("a chant under way is lost, and a swing is not", function()
	local hero = bench.duel("hush")
	for _, id in { "zap", "test_slow_swing" } do
		local foe = bench.unit(2, 5, 0, { skills = { id } })
		foe:cast(id, { target = hero })
		foe:add_buff("hush")
	end
	world:run(1)
	expect.equal(bench.lost(hero), 7)
end)

test("a chant is lost though its spell was never learned, unless it cannot be interrupted", function()
	local hero = bench.duel("hush")
	for _, case in { { true, 0 }, { false, 30 } } do
		local foe = bench.unit(2, 5)
		world:start_skill("zap", { caster = foe, target = hero, interruptible = case[1] })
		foe:add_buff("hush")
		world:run(1)
		expect.equal(bench.lost(hero), case[2])
	end
end)
