-- Stone terraces over lava. Each level has its own colour, so that heights can be told apart.

local map = require("../map")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

define.look("game", {
	name = "Cinder Terrace",
	description = "Beat five waves. Parry their swings, jump their shockwaves and keep out of the lava.",
	color = "#16111d",
})

local function terrace(id: string, joint: string, slab: string, ...: Shape)
	define.look(`tile.{id}`, { color = joint, shapes = { sketch.box(0, 0, 1.92, 1.9, slab), ... } })
end

terrace("floor", "#41445c", "#50546e")
terrace(
	"worn",
	"#41445c",
	"#4a4e67",
	sketch.line(-0.8, -0.5, 0, 0.1, "#3a3d54", 0.06),
	sketch.line(0, 0.1, 0.2, 0.9, "#3a3d54", 0.06)
)
terrace("path", "#41445c", "#5a5d7a", sketch.star(4, 0.6, 0.25, "#50546e"))
terrace("platform", "#726f8a", "#8785a0")
terrace("tower", "#a8916e", "#bba582", sketch.star(4, 0.55, 0.2, "#a8916e"))

local RIM_HEIGHT = map.FLOOR + 0.35
local COPING = sketch.box(0, 0, 1.85, 1.8, "#6e5a6c")

define.look("tile.rim", { color = "#5c4a5e", raised = RIM_HEIGHT, shapes = { COPING } })

define.look("tile.brazier", {
	color = "#5c4a5e",
	raised = RIM_HEIGHT,
	shapes = {
		COPING,
		sketch.polygon({ -0.65, -0.6, 0.65, -0.6, 0.3, 0.35, -0.3, 0.35 }, pen.INK),
		{
			shape = "polygon",
			at = v(0, -0.7),
			points = { v(-0.5, -0.2), v(0, -1.6), v(0.5, -0.2), v(0, 0.2) },
			color = pen.LAVA,
			glow = 0.7,
			pulse = 0.15,
		},
		{ at = v(0, -0.95), size = v(0.36, 0.7), color = "#ffe9a0", pulse = 0.25 },
	},
})

for _, id in { "gap", "sea" } do
	define.look(`tile.{id}`, {
		color = "#6b1d14",
		chance = 0.22,
		shapes = {
			{ size = v(1.2, 0.6), color = "#9c3216", pulse = 0.15 },
			{ at = v(0.1, 0), size = v(0.5, 0.22), color = "#ff9a3a", pulse = 0.5, glow = 0.3 },
		},
	})
end
