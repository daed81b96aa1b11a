-- The pictures on the skill bar, and the colour of each slot's edge.

local pen = require("../pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local function icon(color: string, ...: { Shape }): { color: string, shapes: { Shape } }
	return { color = color, shapes = sketch.join(...) }
end

local function chevron(x: number, color: string): { Shape }
	return { sketch.line(x, -0.65, x + 0.5, 0.05, color, 0.22), sketch.line(x, 0.65, x + 0.5, -0.05, color, 0.22) }
end

local ICONS = {
	slash = icon(pen.STEEL, {
		sketch.polygon({ -0.5, 0.25, 0.55, -0.8, 0.9, -0.9, 0.8, -0.55, -0.25, 0.5 }, pen.STEEL),
		sketch.line(-0.7, 0.05, -0.05, 0.7, pen.GOLD, 0.18),
		sketch.line(-0.4, 0.4, -0.8, 0.8, "#9a6a3c", 0.2),
	}),
	firebolt = icon(pen.FIRE, {
		sketch.polygon({ 0, -0.5, -1, 0.75, 0.6, 0.2 }, "#d8501e"),
		sketch.disc(0.3, -0.15, 0.46, pen.FIRE, { glow = 0.4 }),
		sketch.disc(0.35, -0.2, 0.25, "#fff3c0"),
	}),
	dash = icon("#7fb8ff", chevron(-0.85, "#34598c"), chevron(-0.3, "#5a8fd6"), chevron(0.25, "#b8d8ff")),
	impale = icon(pen.GOLD, {
		sketch.ring(0.5, "#8a6a28", 0.12),
		sketch.line(-1, 0, 0.4, 0, pen.BONE, 0.15),
		sketch.polygon({ 0.25, -0.32, 1.1, 0, 0.25, 0.32 }, pen.GOLD),
	}),
	frost_nova = icon(
		pen.FROST,
		{ sketch.ring(0.75, "#3f7ea0", 0.1), sketch.star(6, 1, 0.28, pen.FROST), sketch.disc(0, 0, 0.2, "#ffffff") }
	),
	whirlwind = icon(
		pen.STEEL,
		pen.sweep(0.95, 0.4, 0, 160, pen.STEEL),
		pen.sweep(0.95, 0.4, 180, 340, pen.STEEL),
		{ sketch.disc(0, 0, 0.2, "#7fb8ff") }
	),
	blizzard = icon(
		pen.FROST,
		{ sketch.oval(0, -0.3, 1.8, 0.6, "#8ba3c0"), sketch.disc(0.1, -0.55, 0.4, "#8ba3c0") },
		{ sketch.star(6, 0.35, 0.1, "#eefaff", { at = v(-0.5, 0.45) }) },
		{ sketch.star(6, 0.42, 0.12, pen.FROST, { at = v(0.4, 0.55) }) }
	),
	meteor = icon(pen.FIRE, {
		sketch.polygon({ -0.65, -0.1, 0.4, -1, 0.35, -0.55, 1, -0.9, 0.2, 0.7 }, pen.FIRE),
		sketch.disc(-0.25, 0.3, 0.55, "#6b4038", { outline = "#ffd070" }),
		sketch.disc(-0.4, 0.4, 0.14, "#3c2422"),
	}),
	shockwave = icon(
		pen.GOLD,
		sketch.each_with(
			sketch.join(
				pen.sweep(0.7, 0.25, -55, 55, "#a8843c"),
				pen.sweep(1.25, 0.3, -42, 42, pen.GOLD),
				pen.sweep(1.8, 0.35, -33, 33, "#ffe9b0")
			),
			{ at = v(-0.9, 0) }
		)
	),
	mend = icon(pen.LIFE, { sketch.box(0, 0, 0.5, 1.6, pen.LIFE), sketch.box(0, 0, 1.6, 0.5, pen.LIFE) }),
	war_cry = icon(pen.BLOOD, {
		sketch.star(9, 1, 0.6, pen.BLOOD),
		sketch.line(0, -0.45, 0, 0.12, "#ffffff", 0.2),
		sketch.disc(0, 0.36, 0.12, "#ffffff"),
	}),
	smite = icon(
		"#fff2b8",
		sketch.each_with({
			sketch.polygon({ 0.35, -1, 0.1, 0.15, -0.55, 0.15 }, "#fff2b8"),
			sketch.polygon({ -0.35, 1, -0.1, -0.15, 0.55, -0.15 }, "#fff2b8"),
		}, { glow = 0.25 })
	),
}

local PLAIN = icon(pen.FAINT, { sketch.star(4, 0.9, 0.35, pen.FAINT) })

-- A new row of the sheet works before it has a picture.
return function(skill: string): { color: string, shapes: { Shape } }
	return ICONS[skill] or PLAIN
end
