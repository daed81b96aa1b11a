local bar = require("./bar")
local ground = require("./ground")
local minimap = require("./minimap")
local pick = require("./pick")
local sheets = require("../../sheets")
local training = require("../../training")

local v = vector.create

local VIEW = { size = v(1280, 720) }

local function click(widget)
	world:press(1, widget.input, widget.value)
	world:step()
end

local function skill_button(slot)
	return bar(1, VIEW).widgets[1].children[2].children[1].children[slot]
end

test("a click on a card picks that hero", function()
	world:start("lane")
	expect.equal(#world:screens(1), 6)
	click(pick(1, VIEW).widgets[1].children[3].children[4])
	expect.equal(world.data.hero.id, "cinder")
end)

test("the plus learns a skill, and its button then casts it and counts the cooldown down", function()
	training.match("kestrel")
	expect.equal(skill_button(1).disabled, true)
	click(bar(1, VIEW).widgets[2].children[1])
	click(skill_button(1))
	world:run(2.1)
	expect.equal({ skill_button(1).disabled, skill_button(1).text }, { false, "5" })
end)

test("a tooltip gives this rank's numbers and the next's", function()
	training.match("maren"):learn("mend")
	local lines = bar(1, { size = VIEW.size, hovered = "mend" }).widgets[3].children
	expect.equal(lines[2].text, "Heals a hero for 90 and rids them of every ill.")
	expect.equal(lines[4].text, "From level 3: Heals a hero for 140 and rids them of every ill.")
end)

test("the screen can be drawn with the pointer on any skill or item", function()
	training.match("maren")
	for _, rows in { sheets.skills, sheets.items } do
		for _, row in rows do
			expect.equal(#world:screens(1, { hovered = row.id, pointer = v(5, 10) }), 6)
		end
	end
end)

test("the camera keeps a hero at the fountain in sight on a narrow stage", function()
	local hero = training.match("maren")
	hero.position = v(3.5, 10)
	local camera = ground(1, { size = v(500, 680) }).camera
	assert(camera.center.x - camera.span / 2 * 500 / 680 < hero.position.x - 1, "the hero is off the stage")
end)

test("the minimap shows a foe only while the team sees them", function()
	training.match("maren")
	local before = #minimap.markers()
	world.data.heroes[4].position = v(30, 9)
	expect.equal({ before, #minimap.markers() }, { 6 + 3, 6 + 4 })
end)
