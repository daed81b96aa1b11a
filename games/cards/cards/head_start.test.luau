local bench = require("../bench.test")

test("Head Start gives mana that does not last", function()
	local me = bench.start()
	me:set_base_stat("crystals", 1)
	me:set_resource("mana", 1)
	me.data.hand = { "head_start" }
	bench.move({ kind = "play", index = 1 })
	expect.equal({ me:resource("mana"), me:stat("crystals") }, { 2, 1 })
end)
