-- A small picture for each skill and item.

local bodies = require("../bodies")
local pen = require("../pen")
local sketch = require("@fracas/shapes")

local v = vector.create
local disc, line, polygon, ring, star = sketch.disc, sketch.line, sketch.polygon, sketch.ring, sketch.star

local AMBER = "#e0a458"

local function arrow(degrees: number, length: number, color: string): { Shape }
	local tail = v(-0.7, 0.7)
	local tip = tail + sketch.polar(degrees, length)
	local points = { tip, tip + sketch.polar(degrees + 155, 0.55), tip + sketch.polar(degrees - 155, 0.55) }
	local neck = tail + sketch.polar(degrees, length - 0.3)
	return { line(tail.x, tail.y, neck.x, neck.y, color, 0.13), { shape = "polygon", points = points, color = color } }
end

local function sword(side: number, color: string): { Shape }
	return {
		polygon({ -0.5 * side, 0.25, 0.9 * side, -0.9, -0.25 * side, 0.5 }, color),
		line(-0.7 * side, 0.1, -0.1 * side, 0.7, pen.GOLD, 0.15),
		line(-0.4 * side, 0.4, -0.8 * side, 0.8, pen.WOOD, 0.18),
	}
end

local function flame(color: string): { Shape }
	return { disc(0, 0.3, 0.6, color), polygon({ -0.55, 0.1, 0.1, -1, 0.57, 0.1 }, color), disc(0, 0.4, 0.3, "#fff2c0") }
end

local function eye(color: string): { Shape }
	return { sketch.oval(0, 0, 1.9, 1.05, color), disc(0, 0, 0.36, pen.INK) }
end

local function heart(color: string): { Shape }
	return {
		disc(-0.38, -0.3, 0.46, color),
		disc(0.38, -0.3, 0.46, color),
		polygon({ -0.78, -0.05, 0.78, -0.05, 0, 0.85 }, color),
	}
end

local function shield(color: string): Shape
	return polygon({ -0.75, -0.75, 0.75, -0.75, 0.7, 0.25, 0, 0.95, -0.7, 0.25 }, color)
end

local PARTS: { [string]: any } = {
	grapnel = { arrow(-45, 2.1, AMBER), line(0, -0.75, 0.75, 0, pen.STEEL, 0.16) },
	rampart = {
		sketch.box(-0.65, 0.2, 0.55, 1.1, AMBER),
		sketch.box(0, 0, 0.55, 1.5, pen.STEEL),
		sketch.box(0.65, 0.2, 0.55, 1.1, AMBER),
	},
	challenge = { shield(AMBER), sketch.text(0, 0, 1.3, "!", pen.INK) },
	colossus = { star(8, 1.1, 0.7, AMBER), disc(0, 0, 0.5, pen.STEEL), line(-0.3, 0, 0.3, 0, pen.INK, 0.14) },
	lunge = { sword(1, pen.SHADE), line(-0.9, -0.3, -0.2, -0.8, "#ffffff80", 0.08) },
	vanish = { eye(pen.SHADE), line(-0.8, 0.8, 0.8, -0.8, "#ffffff", 0.16) },
	hush = { star(4, 1, 0.3, pen.SHADE), ring(0.62, "#ffffff", 0.08) },
	duel = { sword(1, pen.SHADE), sword(-1, pen.STEEL) },
	splitshot = { arrow(-15, 1.7, pen.LEAF), arrow(-45, 2.1, pen.LEAF), arrow(-75, 1.7, pen.LEAF) },
	hawk = { polygon({ 0, -0.3, 1.05, -0.5, 0, 0.4, -1.05, -0.5 }, pen.LEAF), sketch.oval(0, 0, 0.35, 1.4, "#f4ead0") },
	tumble = { ring(0.65, pen.LEAF, 0.2), polygon({ 0.2, -0.1, 1.1, -0.1, 0.65, 0.6 }, "#ffffff") },
	longshot = { ring(0.65, pen.LEAF, 0.13), line(-1, 0, 1, 0, "#ffffff", 0.08), line(0, -1, 0, 1, "#ffffff", 0.08) },
	firepot = { star(6, 0.6, 0.25, "#ffd35c", { at = v(0.25, -0.5) }), disc(-0.1, 0.3, 0.62, "#a8502a") },
	wisps = pen.around(3, 0.55, { radius = 0.3, color = "#ffc23c", glow = 0.25 }),
	stoke = flame(pen.FIRE),
	sunlance = { line(-0.5, 0.5, 0.9, -0.9, "#ffc23c", 0.35), star(8, 0.65, 0.3, "#fff2c0", { at = v(-0.4, 0.4) }) },
	breaker = {
		disc(0, 0, 0.85, pen.WATER),
		disc(0.35, -0.1, 0.55, pen.PLATE),
		line(-0.8, 0.75, 1, 0.75, pen.WATER, 0.25),
	},
	mend = { sketch.box(0, 0, 1.6, 0.5, pen.LIFE), sketch.box(0, 0, 0.5, 1.6, pen.LIFE) },
	mist = { disc(-0.5, 0.2, 0.45, "#c8fff7"), disc(0, -0.1, 0.6, "#c8fff7"), disc(0.55, 0.2, 0.42, "#c8fff7") },
	maelstrom = { star(7, 1.05, 0.55, pen.WATER), ring(0.45, "#ffffff", 0.1), disc(0, 0, 0.25, pen.INK) },
	blight = flame("#9be04a"),
	marionette = {
		line(-0.8, -0.8, 0.8, 0.8, "#e2b96e", 0.22),
		line(-0.8, 0.8, 0.8, -0.8, "#e2b96e", 0.22),
		disc(0, 0, 0.45, pen.HEX),
	},
	toad = bodies.toad,
	beguile = heart(pen.HEX),
	ward = eye("#fff6c8"),
	recall = { polygon({ -0.95, 0, 0, -0.9, 0.95, 0 }, "#bfe6ff"), sketch.box(0, 0.4, 1.2, 0.8, "#bfe6ff") },
	boots = {
		sketch.box(-0.2, -0.15, 0.65, 1.3, pen.WOOD),
		sketch.box(0.15, 0.55, 1.35, 0.5, "#b07a3c", { radius = 0.2 }),
	},
	blade = sword(1, pen.STEEL),
	quiver = { arrow(-35, 1.9, pen.STEEL), arrow(-60, 1.9, pen.GOLD) },
	fang = { polygon({ -0.5, -0.8, 0.5, -0.8, 0.1, 0.9 }, "#fff4dc"), disc(0.45, 0.65, 0.2, "#ff5f55") },
	tome = { sketch.box(0, 0, 1.35, 1.7, "#6a45b8", { radius = 0.15 }), star(5, 0.5, 0.2, pen.GOLD) },
	hourglass = {
		polygon({ -0.6, -0.85, 0.6, -0.85, 0, 0.05 }, "#bfe6ff"),
		polygon({ -0.6, 0.85, 0.6, 0.85, 0, -0.05 }, pen.GOLD),
	},
	plate = { shield(pen.STEEL), line(0, -0.7, 0, 0.85, pen.STONE, 0.14) },
	heart = heart("#ff5f55"),
	cloak = { polygon({ -0.25, -0.7, 0.25, -0.7, 0.85, 0.85, -0.85, 0.85 }, "#3f9a6b"), disc(0, -0.55, 0.22, pen.GOLD) },
	lantern = { sketch.box(0, 0.1, 1, 1.3, pen.WOOD), disc(0, 0.1, 0.36, "#fff2c0", { glow = 0.6 }) },
}

local icons = {}
for id, parts in PARTS do
	icons[id] = sketch.join(parts)
end
return icons
