local training = require("../training")

test("a creep fights a creep before a nearer hero", function()
	local creep, rival = world:spawn("footman", { team = 1 }), training.creep(4)
	training.dummy(0, 1.5)
	world:run(2)
	expect.equal({ creep.target, #training.wounds(rival) > 0 }, { rival, true })
end)

test("a wave walks round its own towers and meets the other at the bridge", function()
	training.match("kestrel")
	world:run(11)
	local creeps = world:units({ tag = "fighter.creep" })
	expect.equal(#creeps, 8)
	for _, creep in creeps do
		expect.near(creep.position.x, 36, 5.5)
	end
end)
