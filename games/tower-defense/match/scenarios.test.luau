local map = require("../map")
local monsters = require("../units/monsters")
local stage = require("../stage.test")
local waves = require("./waves")

local function slay_all()
	for _, monster in world:units({ tag = "monster" }) do
		monster.hp = 0
	end
end

local function slay_until_the_end()
	while not world.outcome and world.time < 300 do
		world:run(0.5)
		slay_all()
	end
end

test("a kill pays its bounty", function()
	stage.quiet_match(0)
	stage.hit(stage.monster("giant", 5, 5), 999)
	expect.equal(world.data.money, 25)
end)

test("a monster that reaches the base damages it and pays nothing", function()
	stage.quiet_match(0)
	world.data.hero.position = map.cell(1, 1)
	local bomber = monsters.spawn("bomber", map.routes.south.points[1], "south")
	world:run(25)
	expect.equal({ bomber.exists, world.data.base.hp, world.data.money }, { false, 110, 0 })
end)

test("a wave comes as its rows say, and pays once it is cleared", function()
	world:start("siege")
	world:run(7.9)
	expect.equal(world.data.wave, 0)
	world:run(2.6)
	expect.equal(#world:units({ tag = "monster" }), 3)
	world:run(4)
	local before = world.data.money
	slay_all()
	world:step(5)
	expect.equal(world.data.money - before, 6 * 5 + 20)
end)

test("the next wave can be called early, but not during one", function()
	world:start("siege")
	stage.press("next_wave")
	stage.press("next_wave")
	expect.equal({ world.data.wave, #world:units({ tag = "monster" }) }, { 1, 1 })
end)

test("a siege is won by clearing every wave", function()
	world:start("siege")
	slay_until_the_end()
	expect.equal({ world.outcome, world.data.wave, #world:units({ tag = "monster" }) }, { "victory", 7, 0 })
end)

test("a last stand is won when the time is up", function()
	world:start("last_stand")
	slay_until_the_end()
	expect.equal({ world.outcome, world.data.wave > 7 }, { "victory", true })
	expect.near(world.time, 150, 0.5)
end)

test("in a last stand the waves do not wait", function()
	world:start("last_stand")
	world:run(30.2)
	expect.equal({ world.data.wave, #world:units({ tag = "monster" }) > 1 }, { 2, true })
end)

test("a monster that arrives after the victory does no harm", function()
	stage.quiet_match()
	world:finish("victory")
	world.data.hero.position = map.cell(1, 1)
	local bomber = monsters.spawn("bomber", map.routes.south.points[1], "south")
	world:run(25)
	expect.equal({ bomber.exists, world.data.base.hp }, { false, 150 })
end)

test("the base's fall is a defeat", function()
	world:start("siege")
	stage.hit(world.data.base, 150)
	expect.equal(world.outcome, "defeat")
end)

test("the hero's death is a defeat", function()
	world:start("last_stand")
	stage.hit(world.data.hero, 300)
	expect.equal(world.outcome, "defeat")
end)

for _, scenario in { "siege", "last_stand" } do
	test(`a player who builds nothing loses the {scenario}`, function()
		world:start(scenario)
		while not world.outcome and world.time < 240 do
			world:run(5)
		end
		expect.equal(world.outcome, "defeat")
	end)
end

test("each monster comes on the first tick that is not before its time", function()
	world:start("siege")
	world.data.wave, world.data.next_wave_at = 3, 8.01
	world:run(25)
	local entries, count = waves.get(4).entries, 0
	for _, event in world:events("spawn") do
		if monsters.rows[event.name] then
			count += 1
			expect.equal(event.tick, math.ceil((8.01 + entries[count].at) / world.tick_length - 1e-6))
		end
	end
	expect.equal(count, #entries)
end)
