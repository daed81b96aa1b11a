local training = require("../../training")

local v = vector.create

test("a maelstrom draws a foe to its eye, and wounds them six times", function()
	local hero, foe = training.hero("maren", "maelstrom"), training.dummy(6, 2.5)
	hero:cast("maelstrom", { point = v(6, 0) })
	world:run(3.5)
	expect.near(foe.position, v(6, 0), 0.01)
	expect.equal(#training.wounds(foe), 6)
end)
