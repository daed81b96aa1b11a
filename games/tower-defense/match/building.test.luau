local building = require("./building")
local map = require("../map")
local stage = require("../stage.test")

local GRASS, ROAD = map.cell(13, 6), map.cell(13, 8)

local function refusal(input: string, value: any): string?
	local money = world.data.money
	world.data.notice = nil
	stage.press(input, value)
	expect.equal(world.data.money, money)
	return world.data.notice.text
end

test("building costs the price, and snaps to the cell", function()
	stage.quiet_match(100)
	stage.press("build", { tower = "rock", at = vector.create(13.9, 6.1) })
	stage.press("build", { tower = "net", at = ROAD })
	expect.equal({ world.data.money, building.at(GRASS).position, building.at(ROAD).id }, { 20, GRASS, "net" })
end)

test("a refused placement says why, and costs nothing", function()
	stage.quiet_match(110)
	stage.press("build", { tower = "rock", at = GRASS })
	stage.monster("bomber", 5.5, 5.5)
	for _, case in
		{
			{ "tar", ROAD, "A tower needs grass" },
			{ "tar", map.cell(13, 13), "A tower needs grass" },
			{ "tar", map.cell(-4, 3), "A tower needs grass" },
			{ "net", map.cell(14, 6), "A trap needs road" },
			{ "tar", GRASS, "Something is built there" },
			{ "net", map.cell(2, 3), "Too near an entrance" },
			{ "tar", map.cell(5, 5), "A monster is in the way" },
			{ "flame", map.cell(14, 6), "Not enough money" },
			{ "tar_flood", map.cell(14, 6), "That cannot be built" },
			{ 7, map.cell(14, 6), "That cannot be built" },
			{ "tar", "here", "That is not a place" },
		}
	do
		expect.equal(refusal("build", { tower = case[1], at = case[2] }), case[3])
	end
end)

test("nothing is built in the hero's view", function()
	stage.quiet_match()
	stage.press("view")
	expect.equal(refusal("build", { tower = "rock", at = GRASS }), "Switch to the builder's view first")
end)

test("an upgrade follows the tree, and keeps the tower's wounds", function()
	stage.quiet_match(200)
	stage.press("build", { tower = "machine_gun", at = GRASS })
	building.at(GRASS).hp = 125
	expect.equal(refusal("upgrade", { at = GRASS, to = "boulder" }), "There is no such upgrade")
	stage.press("upgrade", { at = GRASS, to = "sniper" })
	expect.equal({ world.data.money, building.at(GRASS).id, building.at(GRASS).hp }, { 60, "sniper", 150 })
	expect.equal(refusal("upgrade", { at = GRASS }), "There is no such upgrade")
	expect.equal(#world:units({ tag = "building" }), 1)
end)

test("selling returns 70% of the price and the upgrades, once", function()
	stage.quiet_match(140)
	stage.press("build", { tower = "rock", at = GRASS })
	stage.press("upgrade", { at = GRASS })
	stage.press("sell", { at = GRASS })
	expect.equal(world.data.money, 98)
	expect.equal(refusal("sell", { at = GRASS }), "Nothing is built there")
end)

test("a click builds the chosen tower, and a second selects it", function()
	stage.quiet_match(100)
	world:set_input(1, "aim", GRASS)
	stage.press("choose")
	stage.press("use")
	stage.press("use")
	expect.equal({ building.at(GRASS).id, world.data.selected, world.data.money }, { "machine_gun", GRASS, 50 })
	stage.press("sell")
	stage.press("choose", { tower = "tar" })
	stage.press("build")
	expect.equal({ building.at(GRASS).id, world.data.money }, { "tar", 45 })
end)

test("equipment and skills are bought once, at their prices", function()
	stage.quiet_match(160)
	stage.press("buy", { item = "sword" })
	stage.press("learn", { skill = "banner" })
	expect.equal({ world.data.money, world.data.hero:stat("attack") }, { 10, 35 })
	expect.equal(refusal("buy", { item = "sword" }), "The hero has that already")
	expect.equal(refusal("buy", { item = "boots" }), "Not enough money")
	expect.equal(refusal("learn", { skill = "stomp" }), "That is not for sale")
end)
