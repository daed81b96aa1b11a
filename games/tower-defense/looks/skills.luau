-- A skill's look follows from its `kind`, `radius` and `color`. Its button shows its `icon`, or else its kind's.
local cells = require("../cells")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local looks = { pictures = {} }

local KIND_ICONS = { active = "rings", passive = "cross", aura = "flag", summon = "shield", targeted = "bolt" }

local ICONS: { [string]: (color: string) -> pen.Picture } = {
	rings = function(color)
		return { sketch.disc(0, 0, 0.22, color), sketch.ring(0.45, color, 0.13), sketch.ring(0.8, color, 0.08) }
	end,
	cross = function(color)
		return { sketch.box(0, 0, 1.3, 0.42, color), sketch.box(0, 0, 0.42, 1.3, color) }
	end,
	chevrons = function(color)
		return pen.mirrored(function(side)
			return sketch.polygon(
				{ -0.35, -0.65, 0.45, 0, -0.35, 0.65, -0.1, 0 },
				color,
				{ at = vector.create(0.35 * side, 0) }
			)
		end)
	end,
	spark = function(color)
		return { sketch.star(4, 0.9, 0.24, color) }
	end,
	flag = function(color)
		return {
			sketch.line(-0.4, -0.75, -0.4, 0.8, pen.STEEL, 0.14),
			sketch.polygon({ -0.35, -0.75, 0.8, -0.3, -0.35, 0.15 }, color),
		}
	end,
	shield = function(color)
		return { sketch.polygon({ -0.6, -0.6, 0, -0.8, 0.6, -0.6, 0.5, 0.3, 0, 0.85, -0.5, 0.3 }, color) }
	end,
	bolt = function(color)
		return pen.mirrored(function(side)
			return sketch.polygon(
				{ 0.3 * side, -0.95 * side, -0.55 * side, 0.15 * side, 0.1 * side, 0.15 * side },
				color
			)
		end)
	end,
	heart = function(color)
		local tip = sketch.polygon({ -0.66, -0.02, 0.66, -0.02, 0, 0.75 }, color)
		return { sketch.disc(-0.33, -0.25, 0.4, color), sketch.disc(0.33, -0.25, 0.4, color), tip }
	end,
}

local CASTS = {}

function CASTS.active(row: cells.Row, color: string): pen.Shape
	local radius = row.radius or 1.2
	return {
		duration = 0.6,
		grow_from = 0.15,
		shapes = { sketch.ring(radius, color, 0.09, { color = sketch.fade(color, 0.14), glow = 0.25 }) },
		particles = { { color = color, count = 18, speed = radius * 3, size = 0.1, duration = 0.6, rise = 1 } },
		flash = color,
		afterimage = not row.radius,
		shake = if row.damage then 0.12 else 0,
	}
end

function CASTS.summon(_: cells.Row, color: string): pen.Shape
	return {
		duration = 0.6,
		grow_from = 2,
		shapes = { sketch.star(6, 0.9, 0.5, sketch.fade(color, 0.4), { outline = color, width = 0.05, spin = 200 }) },
		particles = { { color = color, count = 20, speed = 2, duration = 0.8, rise = 3 } },
	}
end

-- One that does damage strikes from the sky.
function CASTS.targeted(row: cells.Row, color: string): pen.Shape
	local shapes = { sketch.ring(0.8, color, 0.08, { color = sketch.fade(color, 0.3), glow = 0.4 }) }
	for step = 0, if row.damage then 4 else -1 do
		local x, to_x = 0.3 * (step % 2), 0.3 * ((step + 1) % 2)
		local bolt = { glow = 0.3, upright = true }
		table.insert(shapes, sketch.line(x, -step * 0.9, to_x, -(step + 1) * 0.9, pen.shade(color, 0.6), 0.12, bolt))
	end
	return {
		shapes = shapes,
		particles = { { color = color, count = 22, speed = 5, size = 0.1, duration = 0.6, rise = 1.5 } },
		shake = if row.damage then 0.15 else 0,
	}
end

function looks.define(row: cells.Row)
	local color = pen.color_of(row)
	local icon = cells.choose(row, "icon", ICONS, KIND_ICONS[row.kind] or "spark")(color)
	looks.pictures[row.id] = pen.add({ sketch.disc(0, 0, 1.15, pen.shade(color, -0.72)) }, icon)
	define.look(`skill.{row.id}`, { name = row.name, color = color })
	if row.kind == "aura" then
		local range =
			{ shape = "range", color = sketch.fade(color, 0.08), outline = sketch.fade(color, 0.45), width = 0.04 }
		define.look(`area.{row.id}.aura`, { shapes = { range } })
		define.look(`buff.{row.id}.aura`, { name = row.name })
	elseif CASTS[row.kind] then
		local sound = { tone = { pitch = 330, to = 660, duration = 0.18 }, volume = 0.25 }
		local label = if row.price then { text = row.name, color = color } else nil
		define.cue(`{row.id}.cast`, sketch.with(sketch.with(CASTS[row.kind](row, color), sound), label))
	end
end

return looks
