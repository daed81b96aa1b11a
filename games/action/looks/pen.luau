-- The palette, and short ways to write shapes.

local v = vector.create

local pen = {
	INK = "#171a2b",
	FIGHTER = "#2fd8e8",
	BLADE = "#f0fbff",
	GOLD = "#ffd166",
	DANGER = "#ff4d4d",
	LAVA = "#ff7a2e",
	MAGIC = "#e07cff",
	DUST = "#d8d2c890",
	PANEL = "#12141fe0",
	FAINT = "#9aa2ba",
	-- The camera's degrees from straight down.
	TILT = 48,
}

function pen.fade(color: string, opacity: number): string
	return string.format("%s%02x", string.sub(color, 1, 7), math.round(math.clamp(opacity, 0, 1) * 255))
end

function pen.polar(degrees: number, length: number): vector
	return v(math.cos(math.rad(degrees)), math.sin(math.rad(degrees))) * length
end

function pen.disc(x: number, y: number, radius: number, color: string, outline: string?): Shape
	return { at = v(x, y), radius = radius, color = color, outline = outline }
end

function pen.oval(x: number, y: number, width: number, height: number, color: string, outline: string?): Shape
	return { at = v(x, y), size = v(width, height), color = color, outline = outline }
end

function pen.box(x: number, y: number, width: number, height: number, color: string, outline: string?): Shape
	return { shape = "rectangle", at = v(x, y), size = v(width, height), color = color, outline = outline }
end

function pen.light(x: number, y: number, radius: number, color: string, glow: number): Shape
	return { at = v(x, y), radius = radius, color = color, glow = glow }
end

function pen.ring(radius: number, color: string, width: number, glow: number?): Shape
	return { radius = radius, outline = color, width = width, glow = glow }
end

function pen.line(x: number, y: number, to_x: number, to_y: number, color: string, width: number): Shape
	return { shape = "line", at = v(x, y), to = v(to_x, to_y), color = color, width = width }
end

--- `corners` holds x and y in turn.
function pen.polygon(corners: { number }, color: string, outline: string?): Shape
	local points = {}
	for index = 1, #corners, 2 do
		table.insert(points, v(corners[index], corners[index + 1]))
	end
	return { shape = "polygon", points = points, color = color, outline = outline }
end

function pen.star(spikes: number, outer: number, inner: number, color: string): Shape
	local points = {}
	for index = 1, spikes * 2 do
		points[index] = pen.polar(index * 180 / spikes - 90, if index % 2 == 0 then outer else inner)
	end
	return { shape = "polygon", points = points, color = color }
end

--- The path of a blade: thin and faint at the angle `from`, thick and bright toward `to`.
function pen.sweep(radius: number, thickness: number, from: number, to: number, color: string): { Shape }
	local STEPS = 12
	local function edge(step: number): (vector, vector)
		local share = step / STEPS
		local degrees = from + (to - from) * share
		return pen.polar(degrees, radius), pen.polar(degrees, radius - thickness * math.sin(share ^ 2 * 2.8))
	end
	local shapes = {}
	for step = 1, STEPS do
		local outer, inner = edge(step - 1)
		local next_outer, next_inner = edge(step)
		local points = { outer, next_outer, next_inner, inner }
		shapes[step] = { shape = "polygon", points = points, color = pen.fade(color, 0.2 + 0.75 * step / STEPS) }
	end
	return shapes
end

--- Copies of the shapes, with these fields set.
function pen.with(fields: { [string]: any }, shapes: { Shape }): { Shape }
	local copies = {}
	for index, shape in shapes do
		copies[index] = table.clone(shape)
		for name, value in fields do
			copies[index][name] = value
		end
	end
	return copies
end

function pen.join(...: { Shape }): { Shape }
	local joined = {}
	for _, shapes in { ... } do
		table.move(shapes, 1, #shapes, #joined + 1, joined)
	end
	return joined
end

return pen
