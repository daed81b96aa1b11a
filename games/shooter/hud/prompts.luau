-- The middle of the screen: the countdown, the perk cards and the result.

local icons = require("../looks/icons")
local paint = require("../looks/paint")
local parts = require("./parts")

local v, text = vector.create, parts.text

-- The cards take no clicks while they slide in, so that a last shot does not choose one.
local DEAL_TIME = 0.5

local function cards(): parts.Widget
	local row, to_go = {}, math.max(1 - (world.time - world.data.offered_at) / DEAL_TIME, 0)
	for index, perk in world.data.offer do
		row[index] = {
			kind = "card",
			size = v(190, 210),
			offset = v(0, 30 * index * to_go * to_go),
			title = perk.name,
			text = perk.description,
			font_size = 19,
			shapes = icons[perk.id].shapes,
			color = icons[perk.id].color,
			background = "#121b2b",
			disabled = to_go > 0,
			input = "choose_perk",
			value = index,
		}
	end
	local panel = parts.panel("center", {
		text(`Wave {world.data.wave} cleared`, 30, paint.GOLD),
		{ kind = "row", gap = 14, children = row },
		text("Click a perk to keep it. Enter takes the first.", 14, parts.MUTED),
	})
	panel.gap, panel.size = 16, v(650, 340)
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

local function notice(words: string): parts.Widget
	return { anchor = "center", offset = v(0, 110), text = words, font_size = 30, color = paint.GOLD }
end

local function prompt(player: number): parts.Widget?
	local state = world.data
	if not state.players then
		return nil
	elseif world.outcome then
		return result()
	elseif state.phase == "countdown" then
		return notice(`Wave {state.wave} in {math.max(math.ceil(state.next_at - world.time), 1)}`)
	elseif state.phase == "choice" then
		return if state.players[player].is_choosing then cards() else notice("Your partner is choosing")
	end
	return if state.players[player].hero.alive then nil else notice("You return if your partner clears the wave")
end

local function draw(player: number): { [string]: any }
	return { widgets = { prompt(player) }, hides_banner = world.outcome ~= nil }
end

define.hud("prompts", draw)

return draw
