local combat = require("../combat")
local icons = require("../looks/icons")
local offer = require("../offer")
local prompts = require("./prompts")
local sight = require("./sight")
local skill_bar = require("./skill_bar")
local status = require("./status")

local VIEW = { size = vector.create(1280, 720), pointer = vector.zero }

-- The widgets, at any depth, that have this value in this field.
local function find(widgets, field, value, found)
	found = found or {}
	for _, widget in widgets do
		if widget[field] == value then
			table.insert(found, widget)
		end
		find(widget.children or {}, field, value, found)
	end
	return found
end

local function start(): Unit
	world:start("solo")
	return world.data.players[1].hero
end

local function button(skill: string)
	return find(skill_bar(1, VIEW).widgets, "input", skill)[1]
end

test("clicking a card takes that perk, once the cards have slid in", function()
	local hero = start()
	repeat
		world:step()
		for _, mob in world:units({ team = combat.MOBS }) do
			mob.hp = 0
		end
	until world.data.offer
	expect.equal(#find(prompts(1, VIEW).widgets, "disabled", true), 3)
	world:run(0.6)
	local cards, perk = find(prompts(1, VIEW).widgets, "kind", "card"), world.data.offer[3]
	expect.equal({ #cards, cards[3].title, cards[3].disabled }, { 3, perk.name, false })
	world:press(1, cards[3].input, cards[3].value)
	world:step()
	expect.equal({ hero:buff(perk.id).stacks, #find(prompts(1, VIEW).widgets, "kind", "card") }, { 1, 0 })
	expect.equal(#find(status(1, VIEW).widgets, "tooltip", `{perk.name}\n{perk.description}`), 1)
end)

test("every skill has a button with a key, and every perk a picture", function()
	for _, skill in start():skills() do
		assert(button(skill.id).badge, `{skill.id} shows no key`)
	end
	for _, perk in offer.PERKS do
		assert(icons[perk.id], `{perk.id} has no picture`)
	end
end)

test("a button shows the cooldown that is left", function()
	start():cast("grenade")
	world:run(1)
	expect.near(button("grenade").fill, 0.75, 0.001)
	expect.equal({ button("grenade").text, button("laser").fill }, { "3", 0 })
end)

test("the teleport button offers the jump while its bullet flies", function()
	start():cast("teleport")
	world:run(0.3)
	expect.equal({ button("teleport").title, button("teleport").fill }, { "Jump", 0 })
end)

test("the health bar follows the hero's health", function()
	start().hp = 30
	expect.near(find(status(1, VIEW).widgets, "text", "30 / 150")[1].fill, 0.2, 1e-9)
end)

test("the camera stops at the edge of the map", function()
	start().position = vector.create(1.5, 9)
	local camera = sight(1, VIEW).camera
	expect.near(camera.center.x - camera.span / 2 * VIEW.size.x / VIEW.size.y, 0, 0.001)
end)

test("the result stays after the hero's corpse has gone", function()
	start().hp = 0
	world:run(6)
	expect.equal(#find(prompts(1, VIEW).widgets, "text", "0 of 5 waves cleared"), 1)
	expect.equal({ skill_bar(1, VIEW), #status(1, VIEW).widgets, sight(1, VIEW).camera.span }, { {}, 2, 13 })
end)
