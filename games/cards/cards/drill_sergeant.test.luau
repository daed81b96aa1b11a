local bench = require("../bench.test")

test("Drill Sergeant boosts only its two neighbours", function()
	bench.start()
	local far, left, right = bench.body(1, 1, 1), bench.body(1, 1, 1), bench.body(1, 1, 1)
	bench.play("drill_sergeant", nil, 3)
	expect.equal({ bench.stats(far), bench.stats(left), bench.stats(right) }, { { 1, 1 }, { 2, 2 }, { 2, 2 } })
end)
