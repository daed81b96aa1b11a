local bench = require("../bench.test")

test("Dust Courier attacks on arrival, once", function()
	local _, foe = bench.start()
	local courier = bench.play("dust_courier")
	bench.attack(courier, foe)
	expect.equal(foe.hp, 28)
	expect.equal(bench.can_attack(courier, foe), false)
end)
