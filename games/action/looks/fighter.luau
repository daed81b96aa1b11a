-- The fighter. Its `color` is that of its afterimages.

local pen = require("./pen")
local puppet = require("./puppet")
local sketch = require("@fracas/shapes")

local BUILD: puppet.Build = {
	trunk = {
		sketch.polygon(
			{ -0.68, -2.3, 0.68, -2.3, 0.5, -1.4, 0.78, -0.75, -0.78, -0.75, -0.5, -1.4 },
			pen.FIGHTER,
			{ outline = pen.INK }
		),
		sketch.box(0, -1.38, 1.05, 0.24, pen.INK),
		sketch.disc(0, -2.9, 0.68, "#ffe0bd", { outline = pen.INK }),
		sketch.polygon(
			{ -0.72, -2.95, -0.85, -3.6, -0.35, -3.5, -0.1, -4, 0.25, -3.55, 0.8, -3.7, 0.72, -2.95, 0, -3.15 },
			"#f4f8ff",
			{ outline = pen.INK }
		),
		sketch.oval(0, -2.25, 1.3, 0.42, pen.GOLD),
	},
	limbs = "#1c2c4a",
	scarf = pen.GOLD,
	eyes = { height = 2.85, color = pen.INK },
	shoulder = 2,
	rest = { yaw = 35, pitch = 50, reach = 1 },
	weapon = function(along)
		return {
			{ shape = "line", at = along(0.3), to = along(2.5), color = pen.FIGHTER, width = 0.26, glow = 0.25 },
			{ shape = "line", at = along(0.3), to = along(2.65), color = pen.BLADE, width = 0.14 },
			{ at = along(0.28), radius = 0.22, color = pen.GOLD },
		}
	end,
}

local function draw(unit: Unit): { Shape }
	return puppet.draw(unit, BUILD)
end

define.look("unit.fighter", puppet.look({ name = "Fighter", color = pen.FIGHTER, draw = draw }, BUILD.trunk))
