local bar = require("./bar")
local indicators = require("./indicators")
local status = require("./status")
local training = require("../../training")

local v = vector.create

local VIEW = { size = v(1280, 720) }

local function slot(id)
	for _, widget in bar(1, VIEW).widgets[1].children[2].children do
		if widget.id == id then
			return widget
		end
	end
	error(`no slot for {id}`)
end

test("a slot's press casts its skill, and the slot then counts the cooldown down", function()
	training.hero()
	world:press(1, slot("frost_nova").input, slot("frost_nova").value)
	world:run(4.02)
	expect.equal({ training.casts(), slot("frost_nova").text }, { { "frost_nova" }, "6" })
	expect.near(slot("frost_nova").fill, 0.6, 0.01)
end)

test("a slot is dimmed without the mana for it", function()
	training.hero():set_resource("mana", 34)
	expect.equal({ slot("meteor").disabled, slot("mend").disabled }, { true, false })
end)

test("a tooltip gives the damage that the skill then deals", function()
	training.hero()
	local foe = training.dummy(5, 0)
	local facts = bar(1, { size = VIEW.size, hovered = "meteor" }).widgets[2].children[3].text
	training.press("meteor", 5, 0, 1)
	expect.equal(facts, `{training.lost(foe)[1]} damage  ·  35 mana  ·  14 s cooldown`)
end)

test("a hovered slot shows its sector, rectangle or circle, toward the nearest monster", function()
	training.hero()
	training.dummy(0, 9)
	local sector = indicators(1, { hovered = "slash" }).ground[1]
	expect.equal({ sector.shape, sector.radius, sector.angle, sector.turn }, { "sector", 2, 120, 90 })
	local rectangle = indicators(1, { hovered = "impale" }).ground[1]
	expect.equal({ rectangle.shape, rectangle.at, rectangle.size }, { "rectangle", v(0, 2.5), v(5, 1) })
	local circle = indicators(1, { hovered = "meteor" }).ground[2]
	expect.equal({ circle.shape, circle.at, circle.radius }, { "circle", v(0, 8), 2.2 })
end)

test("a monster's wind-up fills its shape, which goes at the release", function()
	local hero = training.hero()
	training.dummy(2, 0, "brute"):cast("slam", { target = hero })
	world:run(0.4)
	local ground = indicators(1, {}).ground
	expect.near(ground[2].radius, ground[1].radius / 2, 1e-6)
	world:run(0.4)
	expect.equal(indicators(1, {}).ground, {})
end)

test("only the chosen target is marked", function()
	training.hero()
	local near, far = training.dummy(6, 0), training.dummy(0, 8)
	far.data.awake = true
	training.press("firebolt", 0, 8, 0.1)
	local draw = world:definition("look", "buff.watchful").draw
	expect.equal({ #draw(near:buff("watchful")), #draw(far:buff("watchful")) }, { 5, 0 })
end)

test("the end of a match says how to play again", function()
	world:start("crypt")
	world:damage({ target = world.data.boss, damage = 9999 })
	expect.equal(status(1, VIEW).widgets[3].children[2].text, "Level 1. Kills: 1. F5 plays again.")
end)
