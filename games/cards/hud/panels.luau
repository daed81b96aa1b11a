-- The panels beside the table: the log, the card under the pointer, and what a move would trigger.

local cards = require("./cards")
local collection = require("../rules/collection")
local paint = require("../looks/paint")
local sketch = require("@fracas/shapes")
local view = require("../view")

local v = vector.create

local panels = {}

local OCCASIONS = {
	turn_started = "a turn starts",
	turn_ending = "the turn ends",
	card_drawn = "a card is drawn",
	card_played = "a card is played",
	summoned = "a minion arrives",
	attacking = "a minion attacks",
	skill_used = "a skill is used",
	damaged = "damage is dealt",
	healing = "a unit is healed",
	died = "a minion dies",
}
local STATES = {
	{ "guard", "Guard: it must be attacked first." },
	{ "shield", "Shield: ignores the next damage." },
	{ "frozen", "Frozen: it misses an attack." },
	{ "resting", "Resting until the turn ends." },
	{ "silenced", "Silenced: it has lost its text." },
}
local MOVES = { play = true, attack = true, skill = true }
local MOST_ANSWERS, PAGE = 6, 10

local function words(text: string, width: number, color: string?, font_size: number?): paint.Shape
	return { text = text, size = v(width - 16, 0), color = color or paint.INK, font_size = font_size or 12 }
end

local function panel(width: number, height: number, children: { paint.Shape }): paint.Shape
	return { kind = "column", background = paint.PANEL, size = v(width, height), gap = 3, children = children }
end

local function log_line(line: view.Line, width: number): paint.Shape
	if line.kind == "turn" then
		return words(`Turn {line.turn}: Player {line.player}`, width, paint.GOLD, 13)
	end
	-- An attack is logged on the side that suffers it.
	local mover = if line.kind == "attack" then 3 - line.player else line.player
	local widget = words(line.text, width, if MOVES[line.kind] then paint.SIDES[mover] else "#c4c9d4")
	widget.id = { card = collection.cards[line.by] and line.by }
	return widget
end

--- The newest lines that fit, less the `back` newest.
function panels.log(lines: { view.Line }, back: number, width: number, height: number): paint.Shape
	local children, room, first = {}, height - 50, math.max(#lines - back, math.min(#lines, 1))
	while first > 0 do
		-- A HUD cannot measure text, so this allows generously for wrapping.
		room -= 3 + 15 * math.ceil(#lines[first].text * 5.9 / (width - 16))
		if room < 0 then
			break
		end
		table.insert(children, 1, log_line(lines[first], width))
		first -= 1
	end
	local heading = {
		words("Log", width - 108, nil, 16),
		{
			kind = "button",
			text = "Older",
			size = v(48, 20),
			font_size = 11,
			set = { back = back + PAGE },
			disabled = first == 0,
		},
		{
			kind = "button",
			text = "Latest",
			size = v(48, 20),
			font_size = 11,
			set = { back = 0 },
			disabled = back == 0,
		},
	}
	table.insert(children, 1, { kind = "row", children = heading })
	return panel(width, height, children)
end

--- A card at a size that is easy to read, with the states of the minion if it is on the table.
function panels.detail(caption: string, card: string, unit: Unit?, width: number): paint.Shape
	local face = sketch.with(cards.face(card), { size = v(width - 32, 196), font_size = 16, offset = v(8, 6) })
	local children = { words(caption, width, paint.FAINT), face, { size = v(0, 10), text = "", font_size = 4 } }
	for _, state in if unit then STATES else {} do
		if unit:has_tag(state[1]) then
			table.insert(children, words(state[2], width))
		end
	end
	return panel(width, 0, children)
end

function panels.preview(viewer: number, answers: { view.Answer }, width: number): paint.Shape
	local children =
		{ words(if #answers > 0 then "This would trigger" else "This triggers no card", width, paint.MAGIC, 15) }
	for order, answer in answers do
		if order > MOST_ANSWERS then
			table.insert(children, words(`and {#answers - MOST_ANSWERS} more`, width))
			break
		end
		local line = `{order}. {view.card(answer.card).name}: {OCCASIONS[answer.trigger]}`
		table.insert(children, words(line, width, paint.SIDES[if answer.player == viewer then 1 else 2]))
	end
	table.insert(children, words("Luck and secrets may change this.", width, paint.FAINT, 11))
	return sketch.with(panel(width, 0, children), { color = paint.MAGIC })
end

return panels
