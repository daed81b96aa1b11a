local training = require("../training")

local v = vector.create

test("recalling takes a hero to their fountain", function()
	local hero = training.hero("kestrel")
	hero:cast("recall")
	world:run(3.1)
	expect.equal(hero.position, v(3.5, 10))
end)

test("a wound stops a recall", function()
	local hero = training.hero("kestrel")
	hero:cast("recall")
	world:run(1)
	world:damage({ target = hero, damage = 5 })
	world:run(2.5)
	expect.equal(hero.position, v(0, 0))
end)
