-- Short ways to write the shapes of looks, cues and HUDs. Angles are in degrees, and y grows downward.
--
-- Each maker gives a plain table, and takes a last `more` of any other fields, such as `{ glow = 0.3 }`, which win over
-- its own. Nothing here changes its arguments.

export type Fields = { [string]: any }
--- A shape, or a list of parts.
export type Part = Shape | { Part }

local v = vector.create

local shapes = {}

local function set(target: any, more: Fields?): any
	for name, value in more or {} do
		target[name] = value
	end
	return target
end

local function flatten(part: any, into: { Shape })
	if part[1] ~= nil then
		for _, inner in part do
			flatten(inner, into)
		end
	elseif next(part) ~= nil then
		table.insert(into, part)
	end
end

--- The colour with its opacity replaced, which is kept within 0 and 1. `"team"` cannot be faded.
function shapes.fade(color: string, opacity: number): string
	local rgb = type(color) == "string" and string.match(color, "^#%x%x%x%x%x%x")
	if not rgb then
		error(`shapes: \`fade\` needs a colour such as "#ff8800", not {color}`, 2)
	end
	return string.format("%s%02x", rgb, math.round(math.clamp(opacity, 0, 1) * 255))
end

--- The point at `length` from the centre. 0 degrees is along x, and 90 along y.
function shapes.polar(degrees: number, length: number): vector
	return v(math.cos(math.rad(degrees)), math.sin(math.rad(degrees))) * length
end

function shapes.disc(x: number, y: number, radius: number, color: string?, more: Fields?): Shape
	return set({ at = v(x, y), radius = radius, color = color }, more)
end

function shapes.oval(x: number, y: number, width: number, height: number, color: string?, more: Fields?): Shape
	return set({ at = v(x, y), size = v(width, height), color = color }, more)
end

--- A rectangle centred on x, y.
function shapes.box(x: number, y: number, width: number, height: number, color: string?, more: Fields?): Shape
	return set({ shape = "rectangle", at = v(x, y), size = v(width, height), color = color }, more)
end

function shapes.text(x: number, y: number, height: number, text: string, color: string, more: Fields?): Shape
	return set({ shape = "text", at = v(x, y), radius = height, text = text, color = color }, more)
end

function shapes.line(
	x: number,
	y: number,
	to_x: number,
	to_y: number,
	color: string,
	width: number,
	more: Fields?
): Shape
	return set({ shape = "line", at = v(x, y), to = v(to_x, to_y), color = color, width = width }, more)
end

--- `corners` holds x and y in turn.
function shapes.polygon(corners: { number }, color: string?, more: Fields?): Shape
	if #corners % 2 ~= 0 then
		error(`shapes: \`polygon\` needs an x and a y for each corner, not {#corners} numbers`, 2)
	end
	local points = {}
	for index = 1, #corners, 2 do
		table.insert(points, v(corners[index], corners[index + 1]))
	end
	return set({ shape = "polygon", points = points, color = color }, more)
end

--- An unfilled circle about the centre of the picture.
function shapes.ring(radius: number, color: string, width: number, more: Fields?): Shape
	return set({ radius = radius, outline = color, width = width }, more)
end

--- A star about the centre of the picture, with tips at the radius `outer` and notches at `inner`. One tip points up;
--- `{ turn = 90 }` points it along x.
function shapes.star(tips: number, outer: number, inner: number, color: string?, more: Fields?): Shape
	if tips < 2 or tips % 1 ~= 0 then
		error(`shapes: \`star\` needs a whole number of tips from 2, not {tips}`, 2)
	end
	local points = {}
	for index = 1, tips * 2 do
		points[index] = shapes.polar(index * 180 / tips - 90, if index % 2 == 0 then outer else inner)
	end
	return set({ shape = "polygon", points = points, color = color }, more)
end

--- One flat list, in order, from shapes and lists of them at any depth. `nil` and `{}` add nothing.
function shapes.join(...: Part?): { Shape }
	local joined = {}
	for index = 1, select("#", ...) do
		flatten(select(index, ...) or {}, joined)
	end
	return joined
end

--- A shallow copy of a shape, or of any table such as a widget or a cue, with more fields.
function shapes.with<T>(shape: T, more: Fields?): T
	return set(table.clone(shape :: any), more)
end

--- A flat list of copies of the shapes, each with more fields.
function shapes.each_with(parts: { Part }, more: Fields?): { Shape }
	local copies = shapes.join(parts)
	for index, shape in copies do
		copies[index] = shapes.with(shape, more)
	end
	return copies
end

return shapes
