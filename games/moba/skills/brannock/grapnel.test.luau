local training = require("../../training")

local v = vector.create

test("a grapnel drags the first foe to Brannock, stunned, and passes by a tower", function()
	local hero, near, far = training.hero("brannock", "grapnel"), training.dummy(5), training.dummy(7)
	world:spawn("tower", { team = 2, position = v(3, 1.1), controller = false })
	hero:cast("grapnel", { point = far.position })
	world:run(0.9)
	expect.equal({ training.wounds(near), training.wounds(far), near:can("move") }, { { 70 }, {}, false })
	expect.equal(near.position.x < 3, true)
end)

test("a grapnel in flight keeps the rank that it was thrown at", function()
	local hero, foe = training.hero("brannock"), training.dummy(7)
	hero:learn("grapnel", 2)
	hero:cast("grapnel", { point = foe.position })
	world:run(0.3)
	hero:learn("grapnel", 3)
	world:run(0.5)
	expect.equal(training.wounds(foe), { 115 })
end)
