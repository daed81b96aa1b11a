local training = require("../training")

local v = vector.create

local function click(point)
	world:set_input(1, "aim", point)
	world:press(1, "go")
	world:step()
end

local function press(input, point)
	world:set_input(1, "aim", point)
	world:press(1, input)
	world:step()
end

local function player(id, ...)
	local hero = training.hero(id, ...)
	hero.player, hero.controller = 1, "player"
	return hero
end

test("a right click on the ground walks there, and on a foe walks into reach and keeps attacking", function()
	local hero, foe = player("kestrel"), training.dummy(8, 2)
	click(v(0, 2))
	world:run(0.6)
	expect.near(hero.position, v(0, 2), 0.01)
	click(foe.position)
	world:run(2.5)
	expect.equal(training.wounds(foe), { 46, 46 })
end)

test("a skill pressed near a far foe walks into range and casts", function()
	local hero, foe = player("morrow", "blight"), training.dummy(8.5)
	press("skill_1", v(8, 1))
	world:run(1)
	expect.equal(foe:buff("blighted") ~= nil, true)
	expect.near(hero.position.x, 1.5, 0.2)
end)

test("a cast only pauses a walk", function()
	local hero = player("kestrel", "splitshot")
	click(v(0, 4))
	press("skill_1", v(5, 0))
	world:run(1.5)
	expect.equal(#world:events("fire"), 1)
	expect.near(hero.position, v(0, 4), 0.01)
end)

test("a skill that cannot be cast says why", function()
	player("morrow", "blight")
	press("skill_1", v(3, 0))
	press("skill_2", v(3, 0))
	local cues = world:events("cue")
	expect.equal({ cues[1].data.text, cues[2].data.text }, { "No target", "Not learnt" })
end)

test("a click in the woods walks toward them", function()
	local hero = training.match("kestrel")
	click(v(5.7, 0.5))
	world:run(2)
	expect.equal(hero.position.y < 6, true)
end)
