local bench = require("../bench.test")

test("Field Nurse tends the deepest wound, on its owner's turn", function()
	local me = bench.start()
	bench.put(1, "field_nurse")
	local ox = bench.body(1, 1, 9)
	me.hp, ox.hp = 27, 4
	bench.pass()
	bench.pass()
	expect.equal({ me.hp, ox.hp }, { 27, 6 })
end)
