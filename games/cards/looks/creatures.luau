-- Pictures of the minions that are not human, each about 1 in radius.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local dome = paint.dome
local box, disc, line, oval, polygon = sketch.box, sketch.disc, sketch.line, sketch.oval, sketch.polygon
local star = paint.star

local DARK, LEAF, BARK = paint.DARK, "#6cc655", "#7a5230"

local function eyes(x: number, y: number, apart: number, color: string): (paint.Shape, paint.Shape)
	return disc(x - apart, y, 0.08, color), disc(x + apart, y, 0.08, color)
end

return {
	bone_picker = {
		oval(-0.2, 0.35, 1.2, 1.1, "#5d4f5f"),
		star(0.1, -0.1, 0.45, 8, "#eadfc8"),
		disc(0.25, -0.5, 0.3, "#e08f86"),
		polygon({ 0.45, -0.68, 0.95, -0.3, 0.45, -0.36 }, paint.GOLD),
		disc(0.3, -0.56, 0.06, DARK),
		line(-0.6, 0.92, 0.7, 0.92, "#eadfc8", 0.13),
		disc(0.7, 0.9, 0.14, "#eadfc8"),
	},
	cinder_sprite = {
		disc(0, 0.35, 0.6, "#f0582a", { glow = 0.35 }),
		polygon({ -0.58, 0.25, -0.5, -0.55, -0.22, -0.25, 0.1, -1, 0.58, 0.25 }, "#f0582a"),
		disc(0, 0.42, 0.4, "#ffd45e"),
		eyes(0, 0.38, 0.16, DARK),
	},
	cliff_giant = {
		polygon({ -1, 1, -0.9, 0.1, -0.4, -0.15, 0.4, -0.15, 0.9, 0.1, 1, 1 }, "#6d7380"),
		polygon({ -0.45, 0.25, -0.5, -0.6, -0.1, -0.95, 0.45, -0.7, 0.48, 0.25 }, "#a0a7b3"),
		oval(-0.68, 0.1, 0.5, 0.22, LEAF),
		box(0, 0, 0.45, 0.08, DARK),
		eyes(0, -0.35, 0.2, "#ffd45e"),
	},
	gate_tortoise = {
		box(-0.55, 0.6, 0.3, 0.45, "#a4bf6a", { radius = 0.1 }),
		box(0.25, 0.6, 0.3, 0.45, "#a4bf6a", { radius = 0.1 }),
		disc(0.74, 0.2, 0.27, "#a4bf6a"),
		dome(-0.15, 0.48, 0.85, "#4c8552"),
		box(-0.15, -0.45, 0.5, 0.5, "#a0a7b3"),
		box(-0.15, 0.22, 0.4, 0.5, "#27452f", { radius = 0.15 }),
		disc(0.82, 0.14, 0.05, DARK),
	},
	lamp_moth = {
		oval(-0.5, -0.2, 0.95, 0.7, "#e8d9a8", { turn = 30 }),
		oval(0.5, -0.2, 0.95, 0.7, "#e8d9a8", { turn = -30 }),
		oval(-0.36, 0.4, 0.65, 0.45, "#bfa672", { turn = -35 }),
		oval(0.36, 0.4, 0.65, 0.45, "#bfa672", { turn = 35 }),
		oval(0, 0, 0.26, 1.1, BARK),
		disc(0, 0.6, 0.17, "#ffe58a", { glow = 0.4 }),
		eyes(0, -0.25, 0.55, BARK),
	},
	leech_bat = {
		polygon({ 0, 0, -0.55, -0.6, -1.05, 0.3, -0.55, 0.15, -0.2, 0.5 }, "#8a55a8"),
		polygon({ 0, 0, 0.55, -0.6, 1.05, 0.3, 0.55, 0.15, 0.2, 0.5 }, "#8a55a8"),
		polygon({ -0.3, -0.75, 0, -0.35, 0.3, -0.75, 0.35, 0.2, 0, 0.65, -0.35, 0.2 }, "#553270"),
		polygon({ -0.1, 0.12, 0.1, 0.12, 0, 0.36 }, "#ffffff"),
		eyes(0, -0.12, 0.14, "#ff5a5a"),
	},
	powder_rat = {
		line(-0.6, 0.65, -1, 0.25, "#e6a3a0", 0.07),
		oval(-0.05, 0.5, 1.3, 0.75, "#9a8f8a"),
		polygon({ 0.4, 0.2, 1, 0.6, 0.4, 0.82 }, "#9a8f8a"),
		disc(0.42, 0.16, 0.18, "#e6a3a0"),
		disc(0.66, 0.48, 0.05, DARK),
		box(-0.2, -0.12, 0.62, 0.72, "#c2453c", { radius = 0.14 }),
		box(-0.2, -0.12, 0.64, 0.12, DARK),
		star(-0.05, -0.72, 0.3, 6, "#ffd45e"),
	},
	seed_pod = {
		line(0, -0.6, 0.25, -1, BARK, 0.1),
		oval(0, 0.12, 1.15, 1.7, "#4c8f42"),
		oval(0, 0.12, 0.62, 1.4, "#25502a"),
		disc(0, -0.14, 0.24, "#c4ee7a"),
		disc(0, 0.38, 0.24, "#c4ee7a"),
	},
	sprout = {
		line(0, 0.3, 0, -0.4, LEAF, 0.1),
		oval(-0.36, -0.5, 0.75, 0.38, LEAF, { turn = 25 }),
		oval(0.38, -0.58, 0.8, 0.4, "#9be070", { turn = -30 }),
		disc(0, 0.48, 0.46, "#d9c58a"),
		eyes(0, 0.45, 0.17, DARK),
	},
	thieving_magpie = {
		polygon({ -0.3, 0.1, -1.05, 0.85, -0.1, 0.55 }, "#4a6ab8"),
		oval(0, 0.15, 1.1, 0.8, "#3c4468", { turn = -30 }),
		oval(0.1, 0.32, 0.7, 0.4, "#f2f2f2", { turn = -30 }),
		disc(0.35, -0.42, 0.31, "#3c4468"),
		polygon({ 0.6, -0.55, 1, -0.38, 0.6, -0.3 }, "#c9d3e0"),
		disc(0.85, -0.12, 0.17, paint.GOLD, { glow = 0.2 }),
		disc(0.42, -0.48, 0.06, "#ffffff"),
	},
	walking_thicket = {
		line(-0.15, 0.4, -0.5, 1, BARK, 0.22),
		line(0.15, 0.4, 0.5, 1, BARK, 0.22),
		disc(-0.5, 0, 0.48, "#3b7d3f"),
		disc(0.5, 0, 0.48, "#3b7d3f"),
		disc(0, -0.4, 0.56, "#56a34c"),
		dome(0, 0.5, 0.45, "#25502a"),
		eyes(0, 0.28, 0.17, "#ffe58a"),
	},
}
