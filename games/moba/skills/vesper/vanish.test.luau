local training = require("../../training")

local v = vector.create

test("Vesper vanishes until her next hit, which deals more", function()
	local hero, foe = training.hero("vesper", "vanish"), training.dummy(2)
	hero:cast("vanish")
	expect.equal(world:sees(2, hero), false)
	world:damage({ source = hero, target = foe, damage = 10 })
	expect.equal({ world:sees(2, hero), training.wounds(foe) }, { true, { 60 } })
end)

test("a tower sees Vesper through her vanishing", function()
	local hero = training.hero("vesper", "vanish")
	hero:cast("vanish")
	world:spawn("tower", { team = 2, position = v(6, 0) })
	world:run(1.2)
	expect.equal(#training.wounds(hero), 1)
end)
