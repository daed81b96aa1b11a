-- The marsh by night. It is dark and cold, so that whatever matters in a fight is brighter than it.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v = vector.create

define.look("game", {
	name = "Nightfen",
	description = "Hold the marsh against five waves. All twelve skills are yours.",
	color = "#080d14",
})

define.look("tile.grass", {
	color = paint.GRASS,
	chance = 0.4,
	shapes = {
		sketch.polygon({ -0.12, 0.2, -0.3, -0.12, -0.02, 0.2 }, "#25504a"),
		sketch.polygon({ -0.05, 0.2, 0.02, -0.28, 0.08, 0.2 }, "#2d5f54"),
		sketch.polygon({ 0.06, 0.2, 0.3, -0.06, 0.16, 0.2 }, "#25504a"),
	},
})

define.look("tile.water", {
	color = "#10395e",
	chance = 0.7,
	shapes = {
		{ shape = "rectangle", at = v(-0.1, -0.12), size = v(0.6, 0.06), color = "#6cc4ff40", pulse = 0.5 },
		{ shape = "rectangle", at = v(0.15, 0.14), size = v(0.34, 0.05), color = "#6cc4ff2c", pulse = 0.7 },
	},
})

define.look("tile.rock", {
	color = "#313c52",
	raised = 0.45,
	shapes = {
		sketch.polygon({ -0.95, -0.95, 0.95, -0.95, 0.7, -0.72, -0.7, -0.72 }, "#56678a"),
		sketch.polygon({ -0.95, -0.95, -0.7, -0.72, -0.7, 0.7, -0.95, 0.95 }, "#465574"),
		sketch.polygon({ -0.7, -0.72, 0.7, -0.72, 0.7, 0.7, -0.7, 0.7 }, "#3c4963"),
	},
})
