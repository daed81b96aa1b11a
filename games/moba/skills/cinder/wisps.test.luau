local training = require("../../training")

local v = vector.create

test("all three wisps catch a foe who walks aside", function()
	local hero, foe = training.hero("cinder", "wisps"), training.dummy(5)
	hero:cast("wisps", { target = foe })
	foe:move(v(0, 0.5))
	world:run(2.5)
	expect.equal(training.wounds(foe), { 30, 30, 30 })
end)
