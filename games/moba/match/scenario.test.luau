local training = require("../training")

local v = vector.create

test("the player gets the hero that they pick, and the other five are dealt out", function()
	local hero = training.match("maren")
	local sides = {}
	for _, other in world:units({ tag = "fighter.hero" }) do
		sides[other.id] = other.team
	end
	expect.equal({ hero.id, hero.team }, { "maren", 1 })
	expect.equal(sides.brannock + sides.vesper + sides.kestrel + sides.cinder + sides.maren + sides.morrow, 9)
end)

test("a dead hero scores for the foe, and comes back at the fountain", function()
	local hero = training.match("maren")
	hero.position = v(30, 9)
	training.slay(hero)
	world:run(7.5)
	expect.equal({ hero.alive, world.data.score }, { false, { 0, 1 } })
	world:run(0.7)
	expect.equal({ hero.alive, hero.position.x < 7 }, { true, true })
end)

test("a fountain heals its own and burns intruders", function()
	local hero, foe = training.match("maren"), world.data.heroes[4]
	hero.hp, foe.position = 100, v(3, 10)
	world:run(1)
	expect.equal({ hero.hp > 180, training.wounds(foe)[1] }, { true, 250 })
end)

test("structures fall from the outside in, and the beacon decides the match", function()
	training.match("maren")
	local outer, inner, beacon = table.unpack(world.data.lines[2])
	training.slay(beacon)
	training.slay(inner)
	expect.equal({ inner.alive, beacon.alive }, { true, true })
	training.slay(outer)
	training.slay(inner)
	training.slay(beacon)
	expect.equal(world.outcome, "victory")
end)

test("a side that has broken a tower sends a ram with each wave", function()
	training.match("maren")
	training.slay(world.data.lines[2][1])
	world:run(2.1)
	local function wave(team)
		return #world:units({ team = team, tag = "fighter.creep" })
	end
	expect.equal({ wave(1), wave(2) }, { 5, 4 })
end)

test("structures take triple damage from dusk, and the outermost crumble at night", function()
	training.match("maren")
	local outer, inner = table.unpack(world.data.lines[1])
	training.skip_to(training.rules.dusk)
	world:run(1)
	training.skip_to(training.rules.night + 1)
	world:run(1)
	expect.equal({ training.wounds(outer), training.wounds(inner) }, { { 120 }, {} })
end)
