-- The palette, and this game's own drawing helpers. Angles are in degrees.

local sketch = require("@fracas/shapes")

export type Shapes = { { [string]: any } }

local v = vector.create

local paint = {
	INK = "#0a1018",
	WHITE = "#ffffff",
	STEEL = "#8fa3bd",
	CYAN = "#4fdcff",
	BLUE = "#4f8dff",
	GOLD = "#ffd35c",
	ORANGE = "#ff8a2e",
	RED = "#ff4560",
	PINK = "#ff5fd2",
	VIOLET = "#a66bff",
	LIME = "#a5f455",
	MINT = "#4dffc3",
	GRASS = "#173132",
}

-- Copies of the shapes, enlarged about the centre of the picture.
function paint.scaled(factor: number, parts: { any }): Shapes
	local shapes = sketch.each_with(parts)
	for _, shape in shapes do
		if not (shape.shape or shape.size) then
			shape.radius = shape.radius or 1
		end
		shape.width = shape.width or 0.1
		for _, name in { "at", "to", "size", "radius", "width", "glow" } do
			shape[name] = shape[name] and shape[name] * factor
		end
		if shape.points then
			shape.points = table.clone(shape.points)
			for index, point in shape.points do
				shape.points[index] = point * factor
			end
		end
	end
	return shapes
end

-- The shapes, and their reflections on the other side of the facing.
function paint.mirrored(parts: { any }): Shapes
	local reflections, flip = sketch.each_with(parts), v(1, -1)
	for _, shape in reflections do
		shape.at, shape.to = shape.at and shape.at * flip, shape.to and shape.to * flip
		shape.turn = shape.turn and -shape.turn
		if shape.points then
			shape.points = table.clone(shape.points)
			for index, point in shape.points do
				shape.points[index] = point * flip
			end
		end
	end
	return sketch.join(parts, reflections)
end

-- What `make` gives for each of `count` evenly spaced angles.
function paint.around(count: number, make: (degrees: number) -> any): Shapes
	local parts = {}
	for index = 1, count do
		parts[index] = make(360 * index / count)
	end
	return sketch.join(parts)
end

-- A pool of light: a speck that is all glow.
function paint.light(color: string, strength: number, reach: number, at: vector?): { [string]: any }
	return { at = at, size = v(0.02, 0.02), color = sketch.fade(color, strength), glow = reach }
end

function paint.box(at: vector, size: vector, color: string, outline: string?): { [string]: any }
	local rounding = math.min(size.x, size.y) / 4
	return { shape = "rectangle", at = at, size = size, radius = rounding, color = color, outline = outline }
end

-- A stroke that swells in the middle. It is an arc, or with two different radii a spiral.
function paint.swoosh(from: number, to: number, first: number, last: number, color: string, width: number): Shapes
	local shapes, steps = {}, math.ceil(math.abs(to - from) / 12)
	local function point(step: number): vector
		return sketch.polar(math.lerp(from, to, step / steps), math.lerp(first, last, step / steps))
	end
	for step = 1, steps do
		shapes[step] = {
			shape = "line",
			at = point(step - 1),
			to = point(step),
			color = color,
			width = width * math.sin(math.pi * (step - 0.5) / steps),
		}
	end
	return shapes
end

return paint
