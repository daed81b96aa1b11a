-- The middle of the screen: the countdown, the perk cards and the result.

local icons = require("../looks/icons")
local paint = require("../looks/paint")
local parts = require("./parts")

local v, text = vector.create, parts.text

-- The cards take no clicks while they slide in, so that a last shot does not choose one.
local DEAL_TIME = 0.5

local function cards(view: parts.View): parts.Widget
	local width = math.min(190, (view.size.x - 64) / 3)
	local row, to_go = {}, math.max(1 - (world.time - world.data.offered_at) / DEAL_TIME, 0)
	for index, perk in world.data.offer do
		row[index] = {
			kind = "card",
			size = v(width, 210),
			offset = v(0, 30 * index * to_go * to_go),
			title = perk.name,
			text = perk.description,
			font_size = if width < 170 then 15 else 19,
			shapes = icons[perk.id].shapes,
			color = icons[perk.id].color,
			background = "#121b2b",
			disabled = to_go > 0,
			input = "choose_perk",
			value = index,
		}
	end
	local hint = if view.touch then "Tap a perk to keep it." else "Click a perk to keep it. Enter takes the first."
	local panel = parts.panel("center", {
		text(`Wave {world.data.wave} cleared`, 30, paint.GOLD),
		{ kind = "row", gap = 14, children = row },
		text(hint, 14, parts.MUTED),
	})
	-- With no spare width, it clears the touch buttons and the sides of a narrow stage.
	panel.gap, panel.size = 16, v(if view.touch or view.size.x < 670 then 0 else 650, 340)
	return panel
end

local function result(): parts.Widget
	local state, has_won = world.data, world.outcome == "victory"
	local panel = parts.panel("center", {
		if has_won then text("The marsh is yours", 32, paint.MINT) else text("The marsh takes you", 32, paint.RED),
		text(`{state.score} points`, 24, paint.GOLD),
		text(`{if has_won then state.waves else state.wave - 1} of {state.waves} waves cleared`, 16),
		text("Press F5 to play again, on a new map", 14, parts.MUTED),
	})
	panel.gap, panel.size = 10, v(400, 180)
	return panel
end

local function notice(words: string, view: parts.View): parts.Widget
	local size = if view.size.x < 600 then 20 else 30
	return { anchor = "center", offset = v(0, 110), text = words, font_size = size, color = paint.GOLD }
end

local function prompt(player: number, view: parts.View): parts.Widget?
	local state = world.data
	if not state.players then
		return nil
	elseif world.outcome then
		return result()
	elseif state.phase == "countdown" then
		return notice(`Wave {state.wave} in {math.max(math.ceil(state.next_at - world.time), 1)}`, view)
	elseif state.phase == "choice" then
		return if state.players[player].is_choosing then cards(view) else notice("Your partner is choosing", view)
	end
	return if state.players[player].hero.alive then nil else notice("You return if your partner clears the wave", view)
end

local function draw(player: number, view: parts.View): { [string]: any }
	return { widgets = { prompt(player, view) }, hides_banner = world.outcome ~= nil }
end

define.hud("prompts", draw)

return draw
