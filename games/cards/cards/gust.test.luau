local bench = require("../bench.test")

test("Gust returns a minion without a death", function()
	local _, foe = bench.start()
	local ox = bench.body(1, 1, 5)
	bench.play("gust", bench.put(2, "powder_rat"))
	expect.equal({ foe.data.hand, #bench.row(2), ox.hp }, { { "powder_rat" }, 0, 5 })
end)
