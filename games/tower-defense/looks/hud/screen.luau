-- Puts the screen together.
local armoury = require("./armoury")
local builder = require("./builder")
local hero_view = require("./hero")
local parts = require("./parts")
local scenery = require("./scenery")
local status = require("./status")

-- The crowd scenarios have no player, so the camera rests on their first plot.
local function crowd(): parts.Widget
	local census = `{#world:units({ tag = "monster" })} monsters, {#world:units({ tag = "tower" })} towers`
	return {
		widgets = { parts.panel(parts.row({ parts.text(census, 16) }), "top_left") },
		camera = { center = vector.create(24, 12), span = 27 },
	}
end

local function draw(_: number, view: parts.View): parts.Widget
	if not world.data.hero then
		return crowd()
	end
	local screen = { widgets = {}, ground = table.clone(scenery), overlay = {}, hides_banner = world.outcome ~= nil }
	status.draw(screen, view)
	if world.data.view == "build" then
		table.insert(screen.widgets, armoury.panel(view))
		builder.draw(screen, view)
	else
		hero_view.draw(screen, view)
	end
	return screen
end

define.hud("screen", draw)

return draw
