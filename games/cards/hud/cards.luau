-- Cards as widgets, and the player's hand.
--
-- A widget's `id` says what the pointer is on: a `card`, a `unit`, and the `move` that is to be previewed.

local art = require("../looks/art")
local choice = require("./choice")
local paint = require("../looks/paint")
local sketch = require("@fracas/shapes")
local view = require("../view")

local cards = { SIZE = vector.create(118, 166) }

function cards.face(id: string): paint.Shape
	local card = view.card(id)
	return {
		kind = "card",
		size = cards.SIZE,
		font_size = 13,
		title = card.name,
		text = card.text,
		badge = tostring(card.cost),
		left = card.attack and tostring(card.attack),
		right = card.health and tostring(card.health),
		shapes = paint.placed(art.of(id), 0, 0, 1.2),
		color = if card.kind == "minion" then "#8fa0c4" else "#b08ae0",
		background = if card.kind == "minion" then "#252a3a" else "#2e2542",
	}
end

--- They overlap if the window is too narrow.
function cards.hand(held: { string }, now: choice.Choice, width: number): { paint.Shape }
	local widgets = {}
	local step = math.min(cards.SIZE.x + 10, (width - cards.SIZE.x - 30) / math.max(#held - 1, 1))
	for index, id in held do
		local click, move = choice.begin(now, { kind = "play", index = index })
		local card = sketch.with(cards.face(id), click or { disabled = true })
		widgets[index] = sketch.with(card, {
			anchor = "bottom",
			offset = vector.create((index - (#held + 1) / 2) * step, 0),
			id = { card = id, move = move },
			color = click and "#62c877",
		})
	end
	return widgets
end

return cards
