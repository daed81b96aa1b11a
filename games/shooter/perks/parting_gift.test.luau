local range = require("../range.test")

test("a roll leaves one mine where it began, which deals 4 attack once", function()
	local hero = range.hero()
	hero:add_buff("parting_gift")
	hero:cast("roll")
	world:run(1)
	expect.equal({ #world:areas("mine"), world:areas("mine")[1].position }, { 1, range.at(0) })
	local bystander = range.dummy(0, 1.2)
	local treader = range.dummy(0)
	world:run(1)
	expect.equal(
		{ range.lost(treader), range.lost(bystander), range.lost(hero), #world:areas("mine") },
		{ 40, 40, 0, 0 }
	)
end)

test("both roll perks edit the same roll", function()
	local hero = range.hero()
	hero:add_buff("parting_gift")
	hero:add_buff("ghost_roll")
	hero:cast("roll")
	world:run(0.86)
	expect.equal({ hero:is_immune("bullets"), #world:areas("mine") }, { true, 1 })
end)
