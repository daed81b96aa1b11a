-- Bullets and areas.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local function missile(id: string, color: string, shapes: { Shape }?)
	define.look(`bullet.{id}`, {
		shapes = shapes or { sketch.disc(0, 0, 1, color, { glow = 1.2 }), sketch.disc(0, 0, 0.5, "#ffffff") },
		trail = { color = sketch.fade(color, 0.6), duration = 0.15 },
	})
end

local function dart(color: string): { Shape }
	return { sketch.line(-3, 0, 0.5, 0, "#f4ead0", 0.35), sketch.polygon({ 0, -0.7, 1.6, 0, 0, 0.7 }, color) }
end

missile("arrow", pen.STEEL, dart(pen.STEEL))
missile("needle", pen.HEX, dart(pen.HEX))
missile("spark", pen.FIRE)
missile("droplet", pen.WATER)
missile("splitshot", pen.LEAF, sketch.each_with(dart(pen.LEAF), { glow = 0.6 }))
missile("hush", pen.SHADE, { sketch.star(4, 1.8, 0.5, "#f1e6ff", { spin = 900, glow = 0.8 }) })
missile("wisp", "#ffc23c")
missile("firepot", pen.FIRE, { sketch.disc(0, 0, 1, "#5a3020", { outline = pen.FIRE, width = 0.3, glow = 1 }) })

define.look("bullet.pebble", { shapes = { sketch.disc(0, 0, 0.8, "team", pen.EDGED) } })
define.look("bullet.bolt", {
	shapes = { sketch.disc(0, 0, 2, "team", { glow = 3 }), sketch.disc(0, 0, 1, "#ffffff") },
	trail = { color = "#ffffff90", duration = 0.2, width = 2.5 },
})

define.look("bullet.grapnel", {
	shapes = { sketch.polygon({ 1.3, 0, -0.6, -1.1, 0, 0, -0.6, 1.1 }, pen.STEEL, pen.EDGED) },
	draw = function(hook: Bullet)
		return { sketch.line(-hook.travelled / hook.radius, 0, 0, 0, "#c9b48a", 0.25) }
	end,
})

define.look("area.embers", {
	shapes = sketch.join(
		{ shape = "range", color = "#ff5a1e48", outline = "team", width = 0.05 },
		pen.around(7, 0.7, { radius = 0.1, color = pen.FIRE, glow = 0.2, pulse = 0.5, spin = 20 }),
		pen.around(3, 0.3, { radius = 0.13, color = "#ffd35c", glow = 0.25, pulse = 0.4, spin = -35 })
	),
})

define.look("area.sunlance", {
	shapes = { { shape = "range", color = "#ff9a3060" } },
	draw = function(beam: Area)
		local length = beam.clear_length / beam.radius
		return {
			sketch.line(0.5, 0, length, 0, "#ffc23c", 0.55, { glow = 0.7 }),
			sketch.line(0.5, 0, length, 0, "#ffffff", 0.22),
			sketch.disc(length, 0, 0.45, "#fff2c0", { glow = 0.8 }),
		}
	end,
})

define.look("area.breaker", {
	shapes = {
		sketch.oval(-0.2, 0, 1.6, 1.9, "#2f9ec070"),
		sketch.oval(0.3, 0, 0.8, 2, "#5fe3d2c0", { glow = 0.2 }),
		sketch.oval(0.55, 0, 0.3, 1.6, "#ffffffe0"),
	},
	trail = { color = "#5fe3d240", duration = 0.35, width = 1.6 },
})

define.look("area.maelstrom", {
	shapes = {
		{ shape = "range", color = "#1c6f9c90", outline = "team", width = 0.06 },
		sketch.star(7, 0.95, 0.45, "#5fe3d250", { spin = 140 }),
		sketch.star(5, 0.6, 0.25, "#c8fff780", { spin = 260 }),
		sketch.disc(0, 0, 0.16, "#0b2f4a"),
		table.unpack(pen.around(9, 0.8, { radius = 0.03, color = "#ffffff", spin = 200 })),
	},
})

define.look("area.hawk", {
	shapes = {
		{ shape = "range", outline = "#a5e06a60", width = 0.04 },
		sketch.polygon({ 0.15, 0, -0.15, -0.5, -0.1, 0, -0.15, 0.5 }, "#b07a3c", { pulse = 0.15 }),
		sketch.polygon({ 0.28, 0, 0, -0.07, -0.3, 0, 0, 0.07 }, "#f4ead0"),
	},
})
