local training = require("../../training")

local function duel()
	local hero, foe = training.hero("vesper", "duel"), training.dummy(3)
	hero:cast("duel", { target = foe })
	world:run(0.3)
	return hero, foe
end

test("duellists reach each other and nobody else, until the time is up", function()
	local hero, foe = duel()
	local other = training.dummy(0, 3)
	expect.equal({ hero:can_target(foe), other:can_target(hero), hero:can_target(other) }, { true, false, false })
	world:run(4.5)
	expect.equal(other:can_target(hero), true)
end)

test("a duel ends when either dies", function()
	local hero, foe = duel()
	training.slay(foe, hero)
	expect.equal(hero.realm, nil)
end)
