-- The palette, and this game's own drawing helpers.

local sketch = require("@fracas/shapes")

export type Shape = { [string]: any }
export type Picture = { Shape }

local pen = { INK = "#1b1a24", STEEL = "#c9d3df", IRON = "#4a505e", WOOD = "#8a5f38", GOLD = "#ffd75e" }

local SPARE_COLORS = { "#e86f68", "#e8a94e", "#b5d158", "#58cfa8", "#62b4ee", "#a58bf0", "#ec86c4" }

function pen.add(list: Picture, more: Picture): Picture
	return table.move(more, 1, #more, #list + 1, list)
end

-- The row's `color`, or else one that follows from its id.
function pen.color_of(row: { [string]: any }): string
	if row.color then
		assert(string.match(row.color, "^#%x%x%x%x%x%x$"), `the row "{row.id}" needs a color such as #ff8800`)
		return row.color
	end
	local sum = 0
	for index = 1, #row.id do
		sum += string.byte(row.id, index)
	end
	return SPARE_COLORS[sum % #SPARE_COLORS + 1]
end

-- Toward white above 0, and toward black below.
function pen.shade(color: string, amount: number): string
	local shaded = "#"
	for at = 2, 6, 2 do
		local part = tonumber(string.sub(color, at, at + 1), 16)
		shaded ..= string.format("%02x", math.round(part + amount * (if amount > 0 then 255 - part else part)))
	end
	return shaded
end

-- The shapes that `make` gives for each side, -1 and 1.
function pen.mirrored(make: (side: number) -> Shape): Picture
	return { make(-1), make(1) }
end

-- A still copy, moved, scaled and see-through.
function pen.ghost(picture: Picture, at: vector, scale: number, opacity: number): Picture
	local copies = {}
	for index, shape in picture do
		local copy = table.clone(shape)
		copy.at, copy.to = at + (shape.at or vector.zero) * scale, shape.to and at + shape.to * scale
		copy.size, copy.radius = shape.size and shape.size * scale, shape.radius and shape.radius * scale
		copy.width, copy.glow, copy.spin = (shape.width or 0.1) * scale, nil, nil
		copy.color = shape.color and sketch.fade(shape.color, opacity)
		copy.outline = shape.outline and sketch.fade(shape.outline, opacity)
		copy.points = shape.points and table.clone(shape.points)
		for corner, point in copy.points or {} do
			copy.points[corner] = point * scale
		end
		copies[index] = copy
	end
	return copies
end

return pen
