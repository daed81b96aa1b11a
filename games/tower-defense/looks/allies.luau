-- The hero and its summons: a cloak in the row's colour, and a sword and shield or else a crossbow.
local attacks = require("./attacks")
local cells = require("../cells")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local EDGE = { outline = pen.INK, width = 0.1 }

local looks = {}

function looks.define(row: cells.Row)
	local color = pen.color_of(row)
	local shapes = {
		sketch.polygon(
			{ 0, -0.8, -1.45, -0.85, -1.15, 0, -1.45, 0.85, 0, 0.8 },
			color,
			{ outline = pen.INK, pulse = 0.05 }
		),
		sketch.oval(0, 0, 1.1, 2, pen.shade(color, -0.3), EDGE),
	}
	pen.add(
		shapes,
		if row.shot == "melee"
			then {
				sketch.polygon({ 0.2, 0.65, 1.6, 0.65, 1.9, 0.8, 1.6, 0.95, 0.2, 0.95 }, "#ffffff", EDGE),
				sketch.oval(0.6, -0.65, 0.55, 1.1, color, { outline = pen.GOLD, width = 0.14 }),
			}
			else {
				sketch.box(1, 0, 1.4, 0.28, pen.WOOD, EDGE),
				sketch.polygon({ 0.9, -0.85, 1.5, 0, 0.9, 0.85, 1.15, 0 }, pen.GOLD, EDGE),
			}
	)
	pen.add(shapes, {
		sketch.disc(0.05, 0, 0.62, "#eef3f8", EDGE),
		sketch.box(0.42, 0, 0.14, 0.62, pen.INK),
		sketch.oval(-0.25, 0, 0.95, 0.3, if row.id == "hero" then pen.GOLD else color),
	})
	attacks.define(row, color)
	define.look(`unit.{row.id}`, {
		name = row.name,
		color = color,
		shapes = shapes,
		points = { muzzle = vector.create(1.5, 0) },
		animations = attacks.ANIMATIONS,
		on = attacks.suffered(row, color),
	})
end

return looks
