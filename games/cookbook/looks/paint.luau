-- The palette, and short ways to write shapes. x is the way that a thing faces.

export type Shape = { [string]: any }

local paint = {
	INK = "#f3ead8",
	FAINT = "#9aa3b5",
	DARK = "#1a1720",
	PANEL = "#191c26f2",
	GOLD = "#f2c14e",
	FIRE = "#ff8a3c",
	BLOOD = "#ff5a5a",
	LIFE = "#7be88a",
	VENOM = "#b4e03c",
	ICE = "#8fdcff",
	MAGIC = "#c79bff",
	STEEL = "#c9d3e0",
	WOOD = "#a8713c",
}

local v = vector.create

function paint.disc(x: number, y: number, radius: number, color: string, glow: number?): Shape
	return { at = v(x, y), radius = radius, color = color, glow = glow }
end

function paint.ring(radius: number, color: string, width: number): Shape
	return { radius = radius, outline = color, width = width }
end

function paint.oval(x: number, y: number, length: number, width: number, color: string): Shape
	return { at = v(x, y), size = v(length, width), color = color }
end

function paint.line(x: number, y: number, to_x: number, to_y: number, color: string, width: number): Shape
	return { shape = "line", at = v(x, y), to = v(to_x, to_y), color = color, width = width }
end

function paint.star(radius: number, rays: number, color: string): Shape
	local points = {}
	for index = 1, rays * 2 do
		local angle = index * math.pi / rays
		points[index] = v(math.cos(angle), math.sin(angle)) * (if index % 2 == 0 then radius else radius * 0.45)
	end
	return { shape = "polygon", points = points, color = color }
end

function paint.text(x: number, y: number, height: number, text: string, color: string): Shape
	return { shape = "text", at = v(x, y), radius = height, text = text, color = color, upright = true }
end

--- Motes that circle the centre.
function paint.orbit(count: number, reach: number, radius: number, color: string, spin: number): { Shape }
	local motes = {}
	for index = 1, count do
		local angle = index * 2 * math.pi / count
		local mote = paint.disc(math.cos(angle) * reach, math.sin(angle) * reach, radius, color, radius * 1.5)
		motes[index] = paint.with(mote, { spin = spin, upright = true })
	end
	return motes
end

--- Sets more fields of a shape or a widget.
function paint.with(shape: Shape, more: Shape): Shape
	for field, value in more do
		shape[field] = value
	end
	return shape
end

return paint
