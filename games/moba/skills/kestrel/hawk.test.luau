local training = require("../../training")

local v = vector.create

test("a hawk watches a far place for a while, and sees the invisible there", function()
	local hero, foe = training.hero("kestrel", "hawk"), training.dummy(15, 4)
	foe.invisible = true
	hero:cast("hawk", { point = v(15, 0) })
	world:run(6)
	expect.equal(world:sees(1, foe), true)
	world:run(0.5)
	expect.equal(world:sees(1, foe), false)
end)

test("a foe that the hawk passes is seen anywhere, and takes more damage", function()
	local hero, foe = training.hero("kestrel", "hawk"), training.dummy(5)
	hero:cast("hawk", { point = v(10, 0) })
	world:run(1)
	foe.position = v(0, 40)
	world:damage({ target = foe, damage = 100 })
	expect.equal({ world:sees(1, foe), training.wounds(foe) }, { true, { 110 } })
end)
