local training = require("../training")

local v = vector.create

local function tower()
	return world:spawn("tower", { team = 2, position = v(4, 0) })
end

test("a tower shoots a creep before a nearer hero, until that hero wounds one of its own", function()
	local guard, hero, creep = tower(), training.hero("kestrel"), training.creep(-1, 1, 1)
	world:run(0.4)
	expect.equal(guard.target, creep)
	world:damage({ source = hero, target = training.dummy(3, 3), damage = 1 })
	world:run(0.4)
	expect.equal(guard.target, hero)
end)

test("each shot in a row at a hero hurts more", function()
	tower()
	local hero = training.dummy(0, 0, 1)
	world:run(3.3)
	expect.equal(training.wounds(hero), { 90, 113, 135 })
end)

test("a tower takes little from a hero who has no creeps near", function()
	local guard, hero = tower(), training.hero("kestrel")
	local blow = { source = hero, target = guard, damage = 130, tags = { "attack" } }
	world:damage(blow)
	training.creep(1, 2, 1)
	world:damage(blow)
	expect.equal(training.wounds(guard), { 35, 100 })
end)
