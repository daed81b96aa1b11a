-- The whole screen.

local cards = require("./cards")
local choice = require("./choice")
local paint = require("../looks/paint")
local panels = require("./panels")
local sketch = require("@fracas/shapes")
local tabletop = require("./table")
local view = require("../view")

local v = vector.create

local TABLE, HAND_HEIGHT = v(16.2, 12.4), cards.SIZE.y + 22

local PROMPTS = {
	slot = "Click a place in your row, or elsewhere to cancel",
	target = "Click a target edged in gold, or elsewhere to cancel",
	victory = "The other hero has fallen. F5 deals again",
	defeat = "Your hero has fallen. F5 deals again",
	draw = "Both heroes have fallen. F5 deals again",
}

local function prompt(now: choice.Choice): string
	if world.outcome or now.needs then
		return PROMPTS[world.outcome or now.needs]
	elseif #now.legal == 0 then
		return "The other player is moving"
	end
	return if #now.legal == 1 then "Nothing is left to do: end your turn" else "Click anything that is edged in green"
end

local function end_turn(now: choice.Choice, width: number): paint.Shape
	local click, move = choice.begin(now, { kind = "end" })
	return sketch.with({
		kind = "button",
		anchor = "bottom_right",
		offset = v(0, 8 - HAND_HEIGHT),
		size = v(width, 46),
		text = if click then "End turn" else "Wait",
		badge = click and "Enter",
		font_size = 19,
		color = if #now.legal == 1 then paint.READY else paint.GOLD,
		background = if #now.legal == 1 then "#2b6a3a" else "#5a4520",
		id = { move = move },
	}, click or { disabled = true })
end

--- The card under the pointer, or else the one that is being played, or else the last that was.
local function detail(hovered: any, held: string?, lines: { view.Line }, width: number): paint.Shape?
	local card = hovered.card or held
	if card then
		local unit = if hovered.card and hovered.unit and hovered.unit.alive then hovered.unit else nil
		return panels.detail(if unit then "On the table" else "Card", card, unit, width)
	end
	for index = #lines, 1, -1 do
		local line = lines[index]
		if line.kind == "play" and line.by ~= "secret" then
			return panels.detail(`Last played, by Player {line.player}`, line.by, nil, width)
		end
	end
	return nil
end

local function draw(player: number, window: any): { [string]: any }
	local size, hovered, now = window.size, window.hovered or {}, choice.read(player, window.state)
	local width = math.clamp(size.x * 0.19, 150, 280)
	local scale = math.max(math.min((size.x - 2 * width - 30) / TABLE.x, (size.y - HAND_HEIGHT) / TABLE.y), 8)
	local sheet = { widgets = {}, ground = table.clone(tabletop.CLOTH), overlay = {}, scale = scale }
	local mine, lines, draft = view.side(player, player), view.log(player), now.draft
	if draft then
		-- Under everything else, so that a click on nothing lets go.
		table.insert(sheet.widgets, { kind = "row", anchor = "center", size = size, set = { draft = false } })
	end
	tabletop.side(sheet, view.side(player, 3 - player), now, hovered)
	tabletop.side(sheet, mine, now, hovered)
	table.insert(sheet.overlay, sketch.box(0, 3.1, 8.4, 0.46, "#0e1018b0", { radius = 0.22 }))
	table.insert(sheet.overlay, sketch.text(0, 3.1, 0.3, prompt(now), if now.needs then paint.GOLD else paint.INK))
	if now.needs == "target" then
		tabletop.arrow(sheet, (draft.unit or mine.hero).position, window.pointer)
	end

	local right = { detail(hovered, draft and draft.index and mine.hand[draft.index], lines, width) }
	local answers, changes = view.triggers(player, hovered.move)
	if changes then
		tabletop.forecast(sheet, answers, changes)
		-- In a low window there is room for only one of the two.
		right[if size.y < 640 then 1 else #right + 1] = panels.preview(player, answers, width)
	end
	local around = {
		panels.log(lines, window.state.back or 0, width, size.y - HAND_HEIGHT - 12),
		{ kind = "column", children = right, offset = v(size.x - width - 20, 0) },
		end_turn(now, width),
	}
	return {
		widgets = sketch.join(sheet.widgets, around, cards.hand(mine.hand, now, size.x)),
		ground = sheet.ground,
		overlay = sheet.overlay,
		camera = { center = v(0, HAND_HEIGHT / 2 / scale), span = size.y / scale },
	}
end

define.hud("duel", draw)

return draw
