local bench = require("../bench.test")

test("War Chronicler draws one, or two after a spell", function()
	local me, foe = bench.start()
	bench.put(1, "war_chronicler")
	me.data.deck = { "sprout", "gust", "topple", "sprout" }
	bench.attack(bench.body(1, 1, 1), foe)
	expect.equal(#me.data.hand, 1)
	bench.spark(foe)
	expect.equal(me.data.hand, { "sprout", "gust", "topple" })
end)

test("War Chronicler hears the enemy too", function()
	local me, foe = bench.start()
	bench.put(2, "war_chronicler")
	bench.spark(foe)
	expect.equal({ #me.data.hand, #foe.data.hand }, { 0, 1 })
end)
