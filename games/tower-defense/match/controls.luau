-- The inputs. Tab switches views. The hero is steered only in its own view, and building is done only in the other.
-- A command's value is a table. Whatever it leaves out, as its key does, is taken from the selection or the pointer:
--   build { tower, at }   upgrade { at, to }   sell { at }   choose { tower }   buy { item }   learn { skill }
local building = require("./building")
local purse = require("./purse")
local shop = require("./shop")
local towers = require("../units/towers")
local waves = require("./waves")

local PLAYER = 1

define.input("move", { kind = "direction", label = "Move", keys = { "W", "A", "S", "D" } })
define.input("aim", { kind = "point", label = "Aim" })
define.input("use", { label = "Shoot, build or select", keys = { "MouseLeft" } })

type Order = { [string]: any }
type Command = {
	id: string,
	label: string,
	key: string?,
	builds: boolean?,
	selects: boolean?,
	run: (order: Order, at: vector) -> (),
}

local COMMANDS: { Command } = {
	{
		id = "view",
		label = "Switch view",
		key = "Tab",
		run = function()
			world.data.view = if world.data.view == "hero" then "build" else "hero"
		end,
	},
	{
		id = "choose",
		label = "Next tower",
		key = "C",
		run = function(order)
			local choices = towers.buildable
			local following = table.find(choices, world.data.chosen) % #choices + 1
			world.data.chosen = choices[order.tower and table.find(choices, order.tower) or following]
			world.data.selected = nil
		end,
	},
	{
		id = "build",
		label = "Build",
		key = "B",
		builds = true,
		run = function(order, at)
			building.build(order.tower or world.data.chosen, at)
		end,
	},
	{
		id = "upgrade",
		label = "Upgrade",
		key = "U",
		builds = true,
		selects = true,
		run = function(order, at)
			building.upgrade(order.to, at)
		end,
	},
	{
		id = "sell",
		label = "Sell",
		key = "X",
		builds = true,
		selects = true,
		run = function(_, at)
			building.sell(at)
		end,
	},
	{
		id = "buy",
		label = "Buy equipment",
		run = function(order)
			shop.buy(world.data.hero, order.item)
		end,
	},
	{
		id = "learn",
		label = "Learn a skill",
		run = function(order)
			shop.learn(world.data.hero, order.skill)
		end,
	},
	{ id = "next_wave", label = "Call the next wave", key = "Space", run = waves.call },
}

for slot = 1, math.min(9, #towers.buildable) do
	table.insert(COMMANDS, {
		id = `choose_{slot}`,
		label = towers.rows[towers.buildable[slot]].name,
		key = tostring(slot),
		run = function()
			world.data.chosen, world.data.selected = towers.buildable[slot], nil
		end,
	})
end

for _, command in COMMANDS do
	define.input(command.id, { kind = "command", label = command.label, keys = { command.key }, touch = false })
end

local controls = {}

-- A click on a building selects its cell, for the HUD to offer upgrades. A click anywhere else drops the selection,
-- or with none builds.
local function click(at: vector)
	local built, before = building.at(at), building.selected()
	world.data.selected = built and built.position
	if not built and not before then
		building.build(world.data.chosen, at)
	end
end

function controls.obey()
	for _, command in COMMANDS do
		local value = world:pressed(PLAYER, command.id)
		if not value then
			continue
		end
		local order = if type(value) == "table" then value else {}
		local selected = command.selects and building.selected()
		local at = order.at or (selected and selected.position) or world:input(PLAYER, "aim")
		if command.builds and world.data.view ~= "build" then
			purse.refuse("Switch to the builder's view first")
		elseif type(at) ~= "vector" then
			purse.refuse("That is not a place")
		else
			command.run(order, at)
		end
	end
	if world.data.view == "build" and world:take_press(PLAYER, "use") then
		click(world:input(PLAYER, "aim"))
	end
end

return controls
