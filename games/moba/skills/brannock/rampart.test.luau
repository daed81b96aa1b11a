local training = require("../../training")

local v = vector.create

test("a rampart blocks the way until it sinks", function()
	local hero, foe = training.hero("brannock", "rampart"), training.dummy(7)
	hero:cast("rampart", { point = v(4, 0) })
	world:run(0.3)
	foe:move(v(-1, 0))
	world:run(2)
	expect.near(foe.position.x, 5.1, 0.05)
	world:run(2.2)
	expect.equal(foe.position.x < 3, true)
end)

test("a rampart wounds and slows a foe that it rises under, and puts them beside it", function()
	local hero, foe = training.hero("brannock", "rampart"), training.dummy(4.2)
	hero:cast("rampart", { point = v(4, 0) })
	world:run(0.3)
	expect.equal(training.wounds(foe), { 60 })
	expect.near(foe:stat("speed"), 2.6)
	expect.equal(foe.position.x > 5, true)
end)
