local bench = require("../bench.test")

test("Map Seller draws for its owner", function()
	local me, foe = bench.start()
	bench.play("map_seller")
	expect.equal({ #me.data.hand, #me.data.deck, #foe.data.hand }, { 1, 19, 0 })
end)
