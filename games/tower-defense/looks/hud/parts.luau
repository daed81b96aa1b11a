-- What the parts of the HUD share.
local sketch = require("@fracas/shapes")

export type Widget = { [string]: any }
export type View = { size: vector, pointer: vector, hovered: any, touch: boolean?, state: { [string]: any } }

local parts = { DIM = "#9aa5b4", GOOD = "#7fe08a", BAD = "#ff6b5e", PANEL = "#12161fe8" }

-- In a narrower window, as when the inspector is open, the extras are left out.
parts.WIDE = 1150
-- In one narrower still, the top bar takes three lines.
parts.NARROW = 836
-- In the narrowest, the armoury folds away and leaves its width to the map.
parts.SLIM = 480

-- The points that the top bar takes.
function parts.top(view: View): number
	return if view.size.x < parts.NARROW then 118 else 58
end

-- The points that the touch controls take from the bottom corners: the stick's, and the buttons'.
function parts.thumbs(view: View): (number, number)
	local side = if view.touch then math.min(view.size.x, view.size.y) else 0
	return 0.38 * side, 0.56 * side
end

function parts.text(text: string, size: number?, color: string?): Widget
	return { text = text, font_size = size, color = color }
end

function parts.row(children: { Widget }, more: Widget?): Widget
	return sketch.with({ kind = "row", children = children }, more)
end

function parts.column(children: { Widget }, more: Widget?): Widget
	return sketch.with({ kind = "column", children = children }, more)
end

-- It has an id so that `view.hovered` tells when the pointer is off the map.
function parts.panel(group: Widget, anchor: string?): Widget
	return sketch.with(group, { background = parts.PANEL, anchor = anchor, id = "panel" })
end

function parts.grid(cells: { Widget }, across: number, gap: number): Widget
	local rows = {}
	for first = 1, #cells, across do
		table.insert(rows, parts.row(table.move(cells, first, first + across - 1, 1, {}), { gap = gap }))
	end
	return parts.column(rows, { gap = gap })
end

function parts.health(unit: Unit, label: string, color: string, width: number): Widget
	local most = unit:stat("max_hp")
	return {
		kind = "bar",
		size = vector.create(width, 22),
		font_size = if width < 110 then 11 else 14,
		fill = unit.hp / most,
		color = if unit.hp < 0.3 * most then "#d8453c" else color,
		text = `{label} {math.ceil(unit.hp)} / {math.ceil(most)}`,
	}
end

return parts
