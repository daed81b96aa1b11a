-- What lies on the floor.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local disc, ring, star, with = sketch.disc, sketch.ring, sketch.star, sketch.with
local v = vector.create

local function range(color: string): paint.Shape
	return { shape = "range", color = `{color}26`, outline = color, width = 0.05, glow = 0.2 }
end

define.look("area.binding_glyph", {
	shapes = {
		range(paint.MAGIC),
		ring(0.8, "#c79bff80", 0.015),
		star(6, 0.8, 0.36, "#c79bff38", { turn = 90, spin = 25 }),
	},
})

define.look("area.meteor", {
	shapes = { range(paint.FIRE) },
	draw = function(area)
		local left = area.remaining / area.duration
		local fall = math.min(left * 3, 1)
		local shapes = { disc(0, 0, 1 - left, "#ff8a3c40") }
		for index = if fall < 1 then 4 else -1, 0, -1 do
			local at = v(1.2, -2.4) * (fall + index * 0.05)
			table.insert(shapes, disc(at.x, at.y, 0.2 - index * 0.035, "#ffb060", { glow = 0.2, upright = true }))
		end
		return shapes
	end,
})

-- It is a rectangle, so its picture is brought from radii to metres.
define.look("area.pressure_plate", {
	shapes = { range(paint.STEEL) },
	draw = function(area)
		local shapes, weight, metre = {}, 0, 1 / area.radius
		for _, unit in area:units() do
			weight += unit:stat("weight")
		end
		for cell = 0, 8 do
			local at = v(cell % 3 - 1, cell // 3 - 1) * metre
			local spike = if area.data.is_down
				then star(4, 0.3 * metre, 0.3 * metre * 0.45, paint.STEEL)
				else disc(0, 0, 0.1 * metre, paint.DARK)
			table.insert(shapes, with(spike, { at = at }))
		end
		table.insert(
			shapes,
			sketch.text(0, -1.85 * metre, 0.36 * metre, `weight {weight}`, paint.INK, { upright = true })
		)
		return shapes
	end,
})

define.look("area.trip_ring", {
	shapes = {
		ring(1, paint.FIRE, 0.02, { glow = 0.06 }),
		table.unpack(paint.orbit(10, 1, 0.025, paint.GOLD, 20)),
	},
	on = { area_end = "ring_snaps" },
})

define.look("area.bait", {
	shapes = {
		ring(2.6, "#f2c14e70", 0.15, { pulse = 0.25 }),
		star(5, 1, 0.45, paint.LIFE, { turn = 90, at = v(-1.3, 0) }),
		{ shape = "polygon", points = { v(-1, -0.7), v(1.8, 0), v(-1, 0.7) }, color = paint.FIRE },
	},
})

define.look("area.deflect", { shapes = { range(paint.ICE) } })
define.look("area.thick_air", { shapes = { range("#7fe0c8"), table.unpack(paint.orbit(7, 0.6, 0.03, "#7fe0c8", 12)) } })
define.look("area.still_bubble", {
	shapes = {
		range(paint.ICE),
		sketch.line(0, 0, 0, -0.7, "#8fdcff70", 0.03),
		sketch.line(0, 0, 0.4, 0.2, "#8fdcff70", 0.04),
		table.unpack(paint.orbit(12, 0.88, 0.018, paint.ICE, 0)),
	},
})

-- It is everywhere, and shows on the animals that it cows.
define.look("area.call_of_the_wild", { hidden = true, on = { place = "howl" } })
