local bench = require("../bench.test")

test("Topple fells the strongest through its shield", function()
	bench.start()
	local weak, warden = bench.body(2, 3, 9), bench.put(2, "tide_warden")
	bench.play("topple")
	expect.equal({ weak.hp, warden.alive }, { 9, false })
	expect.equal(bench.causes("death"), { "topple" })
end)
