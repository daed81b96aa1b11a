-- The palette, and short ways to write shapes. y points down.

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

function paint.disc(x: number, y: number, radius: number, color: string, glow: number?): Shape
	return { at = v(x, y), radius = radius, color = color, glow = glow }
end

function paint.ring(x: number, y: number, radius: number, color: string, width: number): Shape
	return { at = v(x, y), radius = radius, outline = color, width = width }
end

function paint.oval(x: number, y: number, width: number, height: number, color: string, turn: number?): Shape
	return { at = v(x, y), size = v(width, height), color = color, turn = turn }
end

function paint.box(x: number, y: number, width: number, height: number, color: string?, rounding: number?): Shape
	return { shape = "rectangle", at = v(x, y), size = v(width, height), color = color, radius = rounding }
end

function paint.line(x: number, y: number, to_x: number, to_y: number, color: string, width: number): Shape
	return { shape = "line", at = v(x, y), to = v(to_x, to_y), color = color, width = width }
end

--- The upper half of a disc.
function paint.dome(x: number, y: number, radius: number, color: string, turn: number?): Shape
	return { shape = "sector", at = v(x, y), radius = radius, angle = 180, turn = (turn or 0) - 90, color = color }
end

--- The corners are x, y, x, y and so on.
function paint.poly(color: string, ...: number): Shape
	local numbers, points = { ... }, {}
	for index = 1, #numbers, 2 do
		table.insert(points, v(numbers[index], numbers[index + 1]))
	end
	return { shape = "polygon", points = points, color = color }
end

function paint.star(x: number, y: number, radius: number, rays: number, color: string): Shape
	local points = {}
	for index = 1, rays * 2 do
		local angle, reach = index * math.pi / rays, if index % 2 == 0 then radius else radius * 0.45
		points[index] = v(math.sin(angle), -math.cos(angle)) * reach
	end
	return { shape = "polygon", at = v(x, y), points = points, color = color }
end

function paint.text(x: number, y: number, height: number, text: any, color: string?): Shape
	return { shape = "text", at = v(x, y), radius = height, text = tostring(text), color = color or paint.INK }
end

--- Sets more fields of a shape or a widget.
function paint.with(shape: Shape, more: Shape): Shape
	for field, value in more do
		shape[field] = value
	end
	return shape
end

function paint.join(...: { Shape }): { Shape }
	local all = {}
	for _, shapes in { ... } do
		table.move(shapes, 1, #shapes, #all + 1, all)
	end
	return all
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
