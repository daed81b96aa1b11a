-- The land: a road through woods, a ford, and a paved camp with a fountain at each end.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

define.look("game", {
	name = "Two Beacons",
	description = "Push down the lane with your creeps, break both towers, and put out the red beacon.",
	color = "#0d1a14",
})

local GRASS = "#3f6b40"

define.look("tile.grass", {
	color = GRASS,
	chance = 0.3,
	shapes = {
		sketch.line(-0.2, 0.3, -0.35, -0.1, "#58894f", 0.07),
		sketch.line(0, 0.3, 0.05, -0.2, "#58894f", 0.07),
		sketch.disc(0.55, -0.5, 0.08, "#d9dc9a"),
	},
})

define.look("tile.road", {
	color = "#8d7a58",
	chance = 0.3,
	shapes = { sketch.oval(-0.3, 0.2, 0.5, 0.28, "#7f6d4e"), sketch.oval(0.45, -0.4, 0.26, 0.16, "#9e8c69") },
})

define.look(
	"tile.paving",
	{ color = "#4b505c", shapes = { sketch.box(0, 0, 1.86, 1.86, "#5d6370", { radius = 0.2 }) } }
)

define.look("tile.bridge", {
	color = "#4a3622",
	shapes = { sketch.box(-0.5, 0, 0.88, 2, "#86643e"), sketch.box(0.5, 0, 0.88, 2, "#7b5a37") },
})

define.look("tile.ford", {
	color = "#35708f",
	chance = 0.5,
	shapes = { sketch.line(-0.6, -0.3, 0.1, -0.3, "#67a5c0", 0.08), sketch.line(0, 0.4, 0.6, 0.4, "#5193b0", 0.08) },
})

define.look("tile.brush", {
	color = "#2c6b52",
	shapes = {
		sketch.polygon({ -0.95, 0.3, -0.7, -1.1, -0.3, 0.3 }, "#4aa876"),
		sketch.polygon({ 0.1, 0.2, 0.6, -1.2, 0.8, 0.2 }, "#55b881"),
		sketch.polygon({ -0.5, 0.95, -0.1, -0.6, 0.3, 0.95 }, "#6bcb8e"),
		sketch.polygon({ 0.4, 0.95, 0.9, -0.2, 0.95, 0.95 }, "#3f9a6b"),
	},
})

define.look("tile.tree", {
	color = "#17301f",
	shapes = {
		sketch.star(8, 1.2, 0.9, "#1d4028"),
		sketch.star(7, 0.85, 0.6, "#275433", { turn = 20 }),
		sketch.star(5, 0.45, 0.28, "#34693e"),
	},
})

define.look("area.fountain", {
	shapes = {
		{ shape = "range", color = "#ffffff0c", outline = "team", width = 0.05 },
		sketch.disc(0, 0, 0.36, pen.STONE, { outline = pen.INK, width = 0.015 }),
		sketch.disc(0, 0, 0.29, "#3f95b8"),
		sketch.disc(0, 0, 0.08, "#d8f6ff", { glow = 0.2, pulse = 0.25 }),
		table.unpack(pen.around(6, 0.19, { radius = 0.02, color = "#d8f6ff", spin = 40 })),
	},
})
