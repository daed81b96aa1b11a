local building = require("../../match/building")
local draw = require("./screen")
local map = require("../../map")
local stage = require("../../stage.test")

local GRASS, ROAD = map.cell(13, 6), map.cell(13, 8)

local function screen(pointer)
	return draw(1, { size = vector.create(1280, 720), pointer = pointer or vector.create(-9, -9) })
end

local function find(widgets, words)
	for _, widget in widgets do
		local found = if widget.title == words or widget.text == words
			then widget
			else find(widget.children or {}, words)
		if found then
			return found
		end
	end
	return nil
end

local function shown(words, pointer)
	return find(screen(pointer).widgets, words) ~= nil
end

local function click(words)
	local widget = find(screen().widgets, words)
	stage.press(widget.input, widget.value)
end

local function click_map(point)
	world:set_input(1, "aim", point)
	stage.press("use")
end

test("a tower is built, upgraded and sold with clicks alone", function()
	stage.quiet_match(140)
	click("Machine gun")
	click_map(GRASS)
	click_map(GRASS)
	click("Long rifle")
	expect.equal({ building.at(GRASS).id, shown("$0"), shown("+$98") }, { "sniper", true, true })
	click("Sell")
	expect.equal({ building.at(GRASS) == nil, shown("$98"), shown("Sell") }, { true, true, false })
end)

test("a click beside a selected tower only drops the selection", function()
	stage.quiet_match(200)
	click_map(GRASS)
	click_map(GRASS)
	click_map(map.cell(3, 10))
	expect.equal({ world.data.money, shown("Sell") }, { 140, false })
end)

test("the keys for upgrading and selling act on the selection, wherever the pointer is", function()
	stage.quiet_match(200)
	stage.press("choose_2")
	click_map(GRASS)
	click_map(GRASS)
	world:set_input(1, "aim", ROAD)
	stage.press("upgrade")
	expect.equal(building.at(GRASS).id, "gatling")
end)

test("the preview gives the price, or what is wrong", function()
	stage.quiet_match(60)
	expect.equal({ shown("Rock thrower $60", GRASS), shown("A tower needs grass", ROAD) }, { true, true })
	world.data.money = 59
	expect.equal(shown("Not enough money", GRASS), true)
end)

test("a tooltip is written from the rows", function()
	stage.quiet_match()
	expect.equal(string.split(find(screen().widgets, "Net").tooltip, "\n"), {
		"Net, $20",
		"0 physical damage every 3 s to all in range",
		"Range 0.9 m, ground only",
		"Lies on the road, and lasts 4 uses",
		"Netted: cannot walk, for 2.5 s",
	})
end)

test("the shop sells equipment, and dims what is too dear", function()
	stage.quiet_match(100)
	click("Runed sword")
	expect.equal(world.data.hero:stat("attack"), 28)
	local widgets = screen().widgets
	expect.equal({ find(widgets, "Light boots").disabled, find(widgets, "Plate armour").disabled }, { false, true })
end)

test("a click on the skill bar casts at the nearest foe, and shows the cooldown", function()
	stage.quiet_match(60)
	click("Thunderbolt")
	click("Fight as the hero (Tab)")
	local foe = stage.dummy(world.data.hero.position.x - 5, world.data.hero.position.y)
	click("Thunderbolt")
	world:run(2)
	expect.equal(foe.hp, 940)
	expect.near(find(screen().widgets, "Thunderbolt").fill, 0.75, 0.01)
	click("Thunderbolt")
	expect.equal(shown("Thunderbolt is not ready"), true)
end)

test("the result says what fell, and how to play again", function()
	world:start("last_stand")
	stage.press("next_wave")
	stage.hit(world.data.base, 150)
	stage.hit(world.data.hero, 300)
	expect.equal({ shown("The keep has fallen, in wave 1"), shown("Press F5 to play again") }, { true, true })
end)

test("on a phone, a button swaps the build menu for the wares and back", function()
	stage.quiet_match(140)
	local view = { size = vector.create(1170, 490), pointer = vector.create(-9, -9), touch = true, state = {} }
	local function on_phone(words)
		return find(draw(1, view).widgets, words)
	end
	expect.equal(on_phone("Light boots"), nil)
	view.state = on_phone("Equipment and skills").set
	expect.equal({ on_phone("Light boots").input, on_phone("Machine gun") == nil }, { "buy", true })
	view.state = on_phone("Towers").set
	expect.equal(on_phone("Machine gun").input, "choose")
end)
