local bench = require("../bench.test")

test("Night Study draws the top two", function()
	local me = bench.start()
	me.data.deck = { "gust", "topple", "sprout" }
	bench.play("night_study")
	expect.equal({ me.data.hand, #me.data.deck }, { { "gust", "topple" }, 1 })
end)
