local stage = require("../stage.test")

local function hero_view(): Unit
	stage.quiet_match()
	stage.press("view")
	return world.data.hero
end

test("Tab switches views, and the hero walks only in its own", function()
	stage.quiet_match()
	local hero = world.data.hero
	world:set_input(1, "move", vector.create(0, -1))
	world:run(1)
	expect.equal({ world.data.view, hero.walked }, { "build", 0 })
	world:press(1, "view")
	world:run(1)
	expect.equal(world.data.view, "hero")
	stage.press("view")
	world:run(1)
	expect.near(hero.walked, 4, 0.01)
end)

test("in its own view the hero attacks on a click, the foe nearest the pointer", function()
	local hero = hero_view()
	local near, pointed =
		stage.dummy(hero.position.x - 1, hero.position.y), stage.dummy(hero.position.x, hero.position.y - 3)
	world:run(1)
	world:set_input(1, "aim", pointed.position)
	stage.press("use")
	world:run(2)
	stage.took(pointed, 16)
	expect.equal(near.hp, 1000)
end)

test("in the builder's view the hero defends itself", function()
	stage.quiet_match()
	local hero = world.data.hero
	stage.dummy(hero.position.x - 1, hero.position.y)
	world:run(2)
	expect.equal(stage.blows(hero), 3)
end)

test("a skill's key casts it at the pointer", function()
	local hero = hero_view()
	local foe = stage.dummy(hero.position.x - 6, hero.position.y)
	hero:learn("thunderbolt")
	hero:learn("call_guard")
	world:set_input(1, "aim", foe.position + vector.create(-1, 0))
	stage.press("thunderbolt")
	stage.press("call_guard")
	expect.equal(foe.hp, 940)
	expect.near(world:units({ tag = "champion", except = hero })[1].position, hero.position - vector.create(4, 0), 0.15)
end)
