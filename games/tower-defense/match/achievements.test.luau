local map = require("../map")
local stage = require("../stage.test")

test("kills earn achievements, each once", function()
	stage.quiet_match()
	for _ = 1, 19 do
		stage.hit(stage.monster("melee", 5, 5), 99, world.data.hero)
	end
	stage.hit(stage.monster("melee", 5, 5), 99)
	expect.equal(world.data.achievements, { "First blood" })
	stage.hit(stage.monster("melee", 5, 5), 99, world.data.hero)
	expect.equal(world.data.achievements, { "First blood", "Hands on" })
end)

test("five monsters that die burning are well done", function()
	stage.quiet_match()
	for index = 1, 5 do
		stage.monster("swift", 4 + index, 5.5):add_buff("burn")
	end
	world:run(3)
	expect.equal(world.data.achievements, { "First blood", "Well done" })
end)

test("building, upgrading and selling are heard", function()
	stage.quiet_match(1000)
	for x = 5, 12 do
		stage.press("build", { tower = "tar", at = map.cell(x, 0) })
	end
	for x = 5, 7 do
		stage.press("upgrade", { at = map.cell(x, 0) })
	end
	stage.press("sell", { at = map.cell(5, 0) })
	expect.equal(world.data.achievements, { "Architect", "Engineer", "Second thoughts" })
end)

test("only a win with an untouched base is without a scratch", function()
	stage.quiet_match()
	local untouched = world:snapshot()
	stage.hit(world.data.base, 1)
	world:raise("won", {})
	expect.equal(world.data.achievements, nil)
	world:restore(untouched)
	world:raise("won", {})
	expect.equal(world.data.achievements, { "Not a scratch" })
end)

test("a monster that dies charmed pays its bounty, but is not a kill", function()
	stage.quiet_match(0)
	local charmed = stage.monster("melee", 5, 5)
	charmed:add_buff("charm", { caster = world.data.hero })
	stage.hit(charmed, 99, stage.monster("melee", 6, 5))
	expect.equal({ world.data.money, world.data.achievements }, { 5 })
end)
