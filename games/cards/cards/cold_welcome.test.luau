local bench = require("../bench.test")

test("Cold Welcome greets only the first arrival", function()
	bench.start()
	bench.play("cold_welcome")
	bench.pass()
	expect.equal({ bench.play("gate_tortoise").hp, bench.play("gate_tortoise").hp }, { 1, 4 })
end)
