-- Each hero seen from above, facing along x. The HUD uses the same pictures as portraits.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local EDGED = pen.EDGED

return {
	brannock = {
		sketch.line(0.2, 0.95, 1.5, 0.95, pen.WOOD, 0.22),
		sketch.box(1.6, 0.95, 0.6, 0.9, pen.STONE, EDGED),
		sketch.oval(-0.1, 0, 1.5, 2.1, "#8a5f2c", EDGED),
		sketch.disc(0, 0.8, 0.52, "#e0a458", EDGED),
		sketch.disc(0, -0.8, 0.52, "#e0a458", EDGED),
		sketch.box(0.9, -0.55, 0.42, 1.5, "team", { radius = 0.15, turn = -18, outline = pen.STEEL, width = 0.12 }),
		sketch.polygon({ 0, 0.3, 0.95, 0.6, 0.3, 0.1 }, "#fff4dc"),
		sketch.polygon({ 0, -0.3, 0.95, -0.6, 0.3, -0.1 }, "#fff4dc"),
		sketch.disc(0.05, 0, 0.48, pen.STEEL, EDGED),
		sketch.line(0.33, -0.24, 0.33, 0.24, pen.INK, 0.12),
	},
	vesper = {
		sketch.polygon({ -0.3, -0.2, -2, -0.7, -1.5, -0.1, -0.3, 0.2 }, "team"),
		sketch.polygon({ 0.3, -0.85, -1.3, -0.75, -0.8, 0, -1.3, 0.75, 0.3, 0.85 }, "#43296b", EDGED),
		sketch.polygon({ 0.3, 0.65, 1.9, 0.55, 0.5, 1 }, "#f1e6ff", { outline = pen.SHADE }),
		sketch.polygon({ 0.3, -0.65, 1.9, -0.55, 0.5, -1 }, "#f1e6ff", { outline = pen.SHADE }),
		sketch.polygon({ -0.7, 0, 0, -0.58, 0.8, 0, 0, 0.58 }, "#8355c9", EDGED),
		sketch.disc(0.35, 0.15, 0.09, "#ffffff", { glow = 0.2 }),
		sketch.disc(0.35, -0.15, 0.09, "#ffffff", { glow = 0.2 }),
	},
	kestrel = {
		sketch.polygon({ 0, -0.8, -1.4, -1, -1, -0.4, -1.6, 0, -1, 0.4, -1.4, 1, 0, 0.8 }, "#4f8a34", EDGED),
		sketch.line(0.7, -1.25, 1.35, -0.45, "#e2b96e", 0.18),
		sketch.line(1.35, -0.5, 1.35, 0.5, "#e2b96e", 0.2),
		sketch.line(0.7, 1.25, 1.35, 0.45, "#e2b96e", 0.18),
		sketch.line(0.7, -1.25, 0.7, 1.25, "#ffffff", 0.05),
		sketch.line(0.3, 0, 1.9, 0, pen.STEEL, 0.1),
		sketch.oval(0, 0, 1, 1.6, "team", EDGED),
		sketch.polygon({ -0.55, -0.5, 0.8, 0, -0.55, 0.5 }, pen.LEAF, EDGED),
		sketch.line(-0.1, 0.1, -1, 0.5, "#ffffff", 0.18),
	},
	cinder = {
		sketch.star(9, 1.25, 0.85, "#b8321e", EDGED),
		sketch.line(-0.2, 0.9, 1.3, 0.8, pen.WOOD, 0.16),
		sketch.disc(1.45, 0.8, 0.3, "#ffd98a", { glow = 0.6, pulse = 0.2 }),
		sketch.oval(0, 0, 1.05, 1.6, "team", EDGED),
		sketch.polygon({ 0.2, -0.5, -0.9, -0.6, -0.6, -0.2, -1.5, 0, -0.6, 0.2, -0.9, 0.6, 0.2, 0.5 }, pen.FIRE),
		sketch.disc(0.15, 0, 0.45, "#ffd35c", { glow = 0.25 }),
	},
	maren = {
		sketch.polygon({ -0.6, 0, -1.8, -0.7, -1.45, 0, -1.8, 0.7 }, pen.WATER, EDGED),
		sketch.disc(-0.1, 0, 0.95, "#1f8a8c", EDGED),
		sketch.line(-0.3, 0.9, 1.9, 0.9, pen.GOLD, 0.13),
		sketch.line(1.4, 0.55, 1.4, 1.25, pen.GOLD, 0.13),
		sketch.line(1.4, 0.58, 1.85, 0.55, pen.GOLD, 0.11),
		sketch.line(1.4, 1.22, 1.85, 1.25, pen.GOLD, 0.11),
		sketch.oval(0, 0, 0.95, 1.55, "team", EDGED),
		sketch.star(7, 0.68, 0.48, "#e6fffb", EDGED),
		sketch.disc(0.1, 0, 0.22, pen.WATER),
	},
	morrow = {
		sketch.line(0.4, 0.6, 1.5, 0.9, "#ffffff", 0.05),
		sketch.line(0.4, -0.6, 1.5, -0.9, "#ffffff", 0.05),
		sketch.star(4, 0.42, 0.13, pen.HEX, { at = vector.create(1.55, 0.9) }),
		sketch.star(4, 0.42, 0.13, pen.HEX, { at = vector.create(1.55, -0.9) }),
		sketch.polygon({ 0.2, -1, -1.5, -0.55, -0.8, 0, -1.5, 0.55, 0.2, 1 }, "team", EDGED),
		sketch.disc(0, 0, 0.88, "#38203a", { outline = pen.HEX }),
		sketch.disc(-0.05, 0, 0.52, "#a83a78", EDGED),
		sketch.oval(0.68, 0, 0.4, 0.7, "#fff1f7", EDGED),
	},
	toad = {
		sketch.oval(-0.5, 0.65, 0.9, 0.4, "#4f8a34", EDGED),
		sketch.oval(-0.5, -0.65, 0.9, 0.4, "#4f8a34", EDGED),
		sketch.oval(0, 0, 1.5, 1.2, "#79b84a", EDGED),
		sketch.disc(0.5, 0.35, 0.22, "#fff8c0", EDGED),
		sketch.disc(0.5, -0.35, 0.22, "#fff8c0", EDGED),
	},
}
