local training = require("../../training")

local v = vector.create

test("a sunlance burns the first three foes eight times", function()
	local hero = training.hero("cinder", "sunlance")
	local foes = { training.dummy(2), training.dummy(4), training.dummy(6), training.dummy(8) }
	hero:cast("sunlance", { point = v(1, 0) })
	world:run(2.5)
	expect.equal({ #training.wounds(foes[3]), #training.wounds(foes[4]) }, { 8, 0 })
end)

test("a stun puts a sunlance out", function()
	local hero = training.hero("cinder", "sunlance")
	hero:cast("sunlance", { point = v(1, 0) })
	world:run(0.5)
	expect.equal(#world:areas("sunlance"), 1)
	hero:add_buff("stunned", { values = { stun = 1 } })
	world:step()
	expect.equal(#world:areas("sunlance"), 0)
end)
