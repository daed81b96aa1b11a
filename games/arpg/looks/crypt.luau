-- The crypt: flagstones, walls and torchlight.

local map = require("../map")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local MORTAR = "#1f1d29"
local WALL_HEIGHT = 0.8

define.look("game", {
	name = "The Crypt",
	description = "Fight through four packs of monsters and kill the Grave King. Each pack gives a level.",
	color = "#0b0a10",
})

local function paved(color: string, ...: Shape): { [string]: any }
	return { color = MORTAR, shapes = { sketch.box(0, 0, 1.9, 1.9, color), ... } }
end

define.look("tile.floor", paved("#302e3d"))

define.look(
	"tile.cracked",
	paved(
		"#2b2a37",
		sketch.line(-0.9, -0.4, -0.1, 0, MORTAR, 0.06),
		sketch.line(-0.1, 0, 0.3, 0.9, MORTAR, 0.06),
		sketch.line(-0.1, 0, 0.5, -0.3, MORTAR, 0.04)
	)
)

define.look(
	"tile.bones",
	paved(
		"#302e3d",
		sketch.line(-0.6, 0.5, 0.2, 0.2, "#474452", 0.11),
		sketch.line(-0.4, 0.05, -0.1, 0.7, "#43404e", 0.1),
		sketch.disc(0.35, -0.3, 0.26, "#4d4a57"),
		sketch.disc(0.26, -0.28, 0.07, MORTAR),
		sketch.disc(0.45, -0.25, 0.07, MORTAR)
	)
)

define.look("tile.carpet", { color = "#45202f", shapes = { sketch.star(4, 0.45, 0.2, "#5e3039") } })

local BRICKS = {
	sketch.line(-1, 0, 1, 0, "#474359", 0.07),
	sketch.line(-1, -0.97, 1, -0.97, "#474359", 0.07),
	sketch.line(-0.4, -1, -0.4, 0, "#474359", 0.07),
	sketch.line(0.5, 0, 0.5, 1, "#474359", 0.07),
}

define.look("tile.wall", { color = "#5a566f", raised = WALL_HEIGHT, shapes = BRICKS })

define.look("tile.pillar", {
	color = "#5a566f",
	raised = WALL_HEIGHT,
	shapes = { sketch.disc(0, 0, 0.8, "#6f6a87", { outline = "#474359" }), sketch.star(4, 0.5, 0.18, "#474359") },
})

define.look("tile.torch", {
	color = "#5a566f",
	raised = WALL_HEIGHT,
	shapes = sketch.join(BRICKS, {
		sketch.polygon({ -0.3, 1.15, 0.3, 1.15, 0, 1.85 }, "#1c1620"),
		{ at = v(0, 0.85), size = v(0.5, 0.8), color = pen.FIRE, glow = 0.7, pulse = 0.15 },
		{ at = v(0, 0.98), size = v(0.26, 0.42), color = "#fff0b0", pulse = 0.2 },
	}),
})

-- A tile's shapes are covered by the rows in front of it, so the light that falls on those is the HUD's.
local torchlight = {}
for y, row in map.rows do
	for x in string.gmatch(row, "()T") do
		table.insert(torchlight, { at = v(x - 0.5, y + 0.1), size = v(0.02, 0.02), color = "#ff8a3078", glow = 3.2 })
	end
end

define.hud("crypt", function()
	return { ground = torchlight, camera = { span = 14 } }
end)
