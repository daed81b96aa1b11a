-- The ground, and the base that stands on it.
local pen = require("./pen")
local sketch = require("@fracas/shapes")

define.look("game", {
	name = "Hold the Valley",
	description = "Build towers beside the roads, and keep the monsters from the keep. Tab lets you fight as the hero.",
	color = "#16231c",
})

define.look("tile.grass", {
	color = "#47713f",
	chance = 0.3,
	shapes = {
		sketch.line(0, 0.2, -0.2, -0.1, "#5c8a4c", 0.07),
		sketch.line(0.05, 0.2, 0.05, -0.22, "#699756", 0.07),
		sketch.line(0.1, 0.2, 0.3, -0.08, "#5c8a4c", 0.07),
	},
})

define.look("tile.road", {
	color = "#a88d62",
	chance = 0.6,
	shapes = { sketch.oval(-0.3, 0.2, 0.3, 0.2, "#927850"), sketch.oval(0.35, -0.25, 0.2, 0.14, "#bda377") },
})

define.look("tile.yard", { color = "#8d93a3" })

define.look("tile.water", {
	color = "#33709e",
	chance = 0.9,
	shapes = {
		sketch.oval(-0.2, -0.2, 0.7, 0.09, "#8cc8ec88", { pulse = 0.35 }),
		sketch.oval(0.25, 0.35, 0.45, 0.08, "#8cc8ec55", { pulse = 0.35 }),
	},
})

define.look("tile.rock", {
	color = "#6b7078",
	raised = 0.5,
	shapes = {
		sketch.polygon({ -0.8, 0.5, -0.55, -0.55, 0.2, -0.8, 0.8, -0.2, 0.6, 0.7 }, "#7d838c"),
		sketch.polygon({ -0.55, -0.55, 0.2, -0.8, 0.3, -0.1, -0.35, 0.1 }, "#949aa3"),
	},
})

local keep = {
	sketch.box(0, 0.12, 2.1, 2.1, "#3d414d", { outline = pen.INK, width = 0.05 }),
	sketch.box(0, 0, 2, 2, "#b4bac6"),
	sketch.box(0, 0, 1.55, 1.55, "#6d7382"),
	sketch.box(-0.92, 0, 0.3, 0.7, pen.WOOD, { outline = pen.INK, width = 0.04 }),
}
for x = -1, 1, 2 do
	for y = -1, 1, 2 do
		table.insert(keep, sketch.disc(x * 0.95, y * 0.95, 0.4, "#d3d8e2", { outline = pen.INK, width = 0.05 }))
		table.insert(keep, sketch.disc(x * 0.95, y * 0.95, 0.26, "#3f8cf0"))
	end
end
pen.add(keep, {
	sketch.polygon({ 0, -0.6, 0.38, 0, 0, 0.6, -0.38, 0 }, "#7fdcff", { glow = 0.4, pulse = 0.06 }),
	sketch.polygon({ 0, -0.6, 0, 0.6, -0.38, 0 }, "#d8f6ff", { pulse = 0.06 }),
})

define.look("unit.base", { name = "Keep", shapes = keep, health_ring = false, on = { hit = "wound", death = "ruin" } })
