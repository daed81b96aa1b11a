local training = require("../../training")

test("a challenged hero attacks Brannock, through his added armour", function()
	local hero, foe = training.hero("brannock", "challenge"), training.dummy(2.5)
	local friend = training.dummy(3.6, 0, 1)
	hero:cast("challenge")
	world:run(1.1)
	expect.equal({ hero:stat("armor"), training.wounds(hero), training.wounds(friend) }, { 54, { 27 }, {} })
end)
