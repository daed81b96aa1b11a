local bench = require("../bench")

test("an arrow deals the shooter's power", function()
	local hero, foe = bench.unit(1, 0, 0, { stats = { power = 17 } }), bench.unit(2, 5)
	hero:cast("attack", { target = foe })
	world:run(1)
	expect.equal(bench.lost(foe), 17)
end)
