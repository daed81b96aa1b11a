local bench = require("../bench.test")

test("Bone Picker counts deaths on both sides", function()
	bench.start()
	local picker = bench.put(1, "bone_picker")
	bench.attack(bench.body(1, 1, 1), bench.body(2, 1, 1))
	expect.equal(bench.stats(picker), { 4, 3 })
end)
