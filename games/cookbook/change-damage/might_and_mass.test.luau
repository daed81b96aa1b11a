local bench = require("../bench")

define.buff("test_whetstone", { modifiers = { { stat = "power", flat = 10 } } })

test("each stat feeds the other once", function()
	local hero = bench.duel("might_and_mass")
	world:run(1)
	expect.equal({ hero:stat("power"), hero:stat("max_hp") }, { 60, 1050 })
end)

test("another buff's bonus is converted, and leaves nothing behind", function()
	local hero = bench.duel("might_and_mass")
	hero:add_buff("test_whetstone", { duration = 1 })
	expect.equal({ hero:stat("power"), hero:stat("max_hp") }, { 70, 1100 })
	hero.hp = 1100
	world:run(1)
	expect.equal({ hero:stat("power"), hero:stat("max_hp"), hero.hp }, { 60, 1050, 1050 })
end)
