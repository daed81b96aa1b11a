-- The palette, and this game's own drawing helpers. y points down.

local sketch = require("@fracas/shapes")

export type Shape = { [string]: any }

local paint = {
	INK = "#f3ead8",
	FAINT = "#9aa3b5",
	DARK = "#14121c",
	PANEL = "#161a26f0",
	GOLD = "#f2c14e",
	READY = "#7be88a",
	HARM = "#ff6b5e",
	MANA = "#58a8ff",
	MAGIC = "#c79bff",
	--- By player.
	SIDES = { "#7cc8ff", "#ff9a8a" },
}

local v = vector.create

--- The upper half of a disc.
function paint.dome(x: number, y: number, radius: number, color: string, turn: number?): Shape
	return { shape = "sector", at = v(x, y), radius = radius, angle = 180, turn = (turn or 0) - 90, color = color }
end

--- The one style of star on these cards.
function paint.star(x: number, y: number, radius: number, rays: number, color: string): Shape
	return sketch.star(rays, radius, radius * 0.45, color, { at = v(x, y) })
end

--- A copy of a picture, scaled and then moved.
function paint.placed(shapes: { Shape }, x: number, y: number, scale: number): { Shape }
	local copies = {}
	for index, shape in shapes do
		local copy = table.clone(shape)
		for _, field in { "radius", "size", "width", "glow" } do
			copy[field] = shape[field] and shape[field] * scale
		end
		copy.at = (shape.at or vector.zero) * scale + v(x, y)
		copy.to = shape.to and shape.to * scale + v(x, y)
		copy.points = shape.points and table.clone(shape.points)
		for corner, point in shape.points or {} do
			copy.points[corner] = point * scale
		end
		copies[index] = copy
	end
	return copies
end

return paint
