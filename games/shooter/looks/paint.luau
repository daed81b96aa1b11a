-- The palette, and short ways to write shapes. Angles are in degrees.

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

function paint.fade(color: string, opacity: number): string
	return string.format("%s%02x", string.sub(color, 1, 7), math.round(255 * math.clamp(opacity, 0, 1)))
end

function paint.polar(degrees: number, radius: number): vector
	return v(math.cos(math.rad(degrees)), math.sin(math.rad(degrees))) * radius
end

-- One flat list, from shapes and lists of shapes.
function paint.layers(parts: { any }): Shapes
	local shapes = {}
	for _, part in parts do
		if part[1] then
			table.move(part, 1, #part, #shapes + 1, shapes)
		elseif next(part) then
			table.insert(shapes, part)
		end
	end
	return shapes
end

-- Copies of the shapes, each with these fields as well.
function paint.with(fields: { [string]: any }, parts: { any }): Shapes
	local shapes = paint.layers(parts)
	for index, shape in shapes do
		shapes[index] = table.clone(shape)
		for name, value in fields do
			shapes[index][name] = value
		end
	end
	return shapes
end

-- Copies of the shapes, enlarged about the centre of the picture.
function paint.scaled(factor: number, parts: { any }): Shapes
	local shapes = paint.with({}, parts)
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
	local reflections, flip = paint.with({}, parts), v(1, -1)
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
	return paint.layers({ paint.layers(parts), reflections })
end

-- What `make` gives for each of `count` evenly spaced angles.
function paint.around(count: number, make: (degrees: number) -> any): Shapes
	local parts = {}
	for index = 1, count do
		parts[index] = make(360 * index / count)
	end
	return paint.layers(parts)
end

-- A pool of light: a speck that is all glow.
function paint.light(color: string, strength: number, reach: number, at: vector?): { [string]: any }
	return { at = at, size = v(0.02, 0.02), color = paint.fade(color, strength), glow = reach }
end

function paint.disc(x: number, y: number, radius: number, color: string, glow: number?): { [string]: any }
	return { at = v(x, y), radius = radius, color = color, glow = glow }
end

function paint.ring(radius: number, color: string, width: number, glow: number?): { [string]: any }
	return { radius = radius, outline = color, width = width, glow = glow }
end

function paint.line(from: vector, to: vector, color: string, width: number, glow: number?): { [string]: any }
	return { shape = "line", at = from, to = to, color = color, width = width, glow = glow }
end

function paint.box(at: vector, size: vector, color: string, outline: string?): { [string]: any }
	local rounding = math.min(size.x, size.y) / 4
	return { shape = "rectangle", at = at, size = size, radius = rounding, color = color, outline = outline }
end

-- `corners` is x, y, x, y and so on.
function paint.polygon(corners: { number }, color: string, outline: string?): { [string]: any }
	local points = {}
	for index = 1, #corners, 2 do
		table.insert(points, v(corners[index], corners[index + 1]))
	end
	return { shape = "polygon", points = points, color = color, outline = outline }
end

function paint.star(rays: number, inner: number, outer: number, color: string, glow: number?): { [string]: any }
	local points = {}
	for index = 1, 2 * rays do
		points[index] = paint.polar(180 * index / rays, if index % 2 == 0 then outer else inner)
	end
	return { shape = "polygon", points = points, color = color, glow = glow }
end

-- A stroke that swells in the middle. It is an arc, or with two different radii a spiral.
function paint.swoosh(from: number, to: number, first: number, last: number, color: string, width: number): Shapes
	local shapes, steps = {}, math.ceil(math.abs(to - from) / 12)
	local function point(step: number): vector
		return paint.polar(math.lerp(from, to, step / steps), math.lerp(first, last, step / steps))
	end
	for step = 1, steps do
		shapes[step] = paint.line(point(step - 1), point(step), color, width * math.sin(math.pi * (step - 0.5) / steps))
	end
	return shapes
end

return paint
