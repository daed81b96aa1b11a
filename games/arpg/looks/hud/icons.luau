-- The pictures on the skill bar, and the colour of each slot's edge.

local pen = require("../pen")

local v = vector.create

local function icon(color: string, ...: { Shape }): { color: string, shapes: { Shape } }
	return { color = color, shapes = pen.join(...) }
end

local function chevron(x: number, color: string): { Shape }
	return { pen.line(x, -0.65, x + 0.5, 0.05, color, 0.22), pen.line(x, 0.65, x + 0.5, -0.05, color, 0.22) }
end

local ICONS = {
	slash = icon(pen.STEEL, {
		pen.polygon({ -0.5, 0.25, 0.55, -0.8, 0.9, -0.9, 0.8, -0.55, -0.25, 0.5 }, pen.STEEL),
		pen.line(-0.7, 0.05, -0.05, 0.7, pen.GOLD, 0.18),
		pen.line(-0.4, 0.4, -0.8, 0.8, "#9a6a3c", 0.2),
	}),
	firebolt = icon(pen.FIRE, {
		pen.polygon({ 0, -0.5, -1, 0.75, 0.6, 0.2 }, "#d8501e"),
		pen.light(0.3, -0.15, 0.46, pen.FIRE, 0.4),
		pen.disc(0.35, -0.2, 0.25, "#fff3c0"),
	}),
	dash = icon("#7fb8ff", chevron(-0.85, "#34598c"), chevron(-0.3, "#5a8fd6"), chevron(0.25, "#b8d8ff")),
	impale = icon(pen.GOLD, {
		pen.ring(0.5, "#8a6a28", 0.12),
		pen.line(-1, 0, 0.4, 0, pen.BONE, 0.15),
		pen.polygon({ 0.25, -0.32, 1.1, 0, 0.25, 0.32 }, pen.GOLD),
	}),
	frost_nova = icon(
		pen.FROST,
		{ pen.ring(0.75, "#3f7ea0", 0.1), pen.star(6, 1, 0.28, pen.FROST), pen.disc(0, 0, 0.2, "#ffffff") }
	),
	whirlwind = icon(
		pen.STEEL,
		pen.sweep(0.95, 0.4, 0, 160, pen.STEEL),
		pen.sweep(0.95, 0.4, 180, 340, pen.STEEL),
		{ pen.disc(0, 0, 0.2, "#7fb8ff") }
	),
	blizzard = icon(
		pen.FROST,
		{ pen.oval(0, -0.3, 1.8, 0.6, "#8ba3c0"), pen.disc(0.1, -0.55, 0.4, "#8ba3c0") },
		pen.with({ at = v(-0.5, 0.45) }, { pen.star(6, 0.35, 0.1, "#eefaff") }),
		pen.with({ at = v(0.4, 0.55) }, { pen.star(6, 0.42, 0.12, pen.FROST) })
	),
	meteor = icon(pen.FIRE, {
		pen.polygon({ -0.65, -0.1, 0.4, -1, 0.35, -0.55, 1, -0.9, 0.2, 0.7 }, pen.FIRE),
		pen.disc(-0.25, 0.3, 0.55, "#6b4038", "#ffd070"),
		pen.disc(-0.4, 0.4, 0.14, "#3c2422"),
	}),
	shockwave = icon(
		pen.GOLD,
		pen.with(
			{ at = v(-0.9, 0) },
			pen.join(
				pen.sweep(0.7, 0.25, -55, 55, "#a8843c"),
				pen.sweep(1.25, 0.3, -42, 42, pen.GOLD),
				pen.sweep(1.8, 0.35, -33, 33, "#ffe9b0")
			)
		)
	),
	mend = icon(pen.LIFE, { pen.box(0, 0, 0.5, 1.6, pen.LIFE), pen.box(0, 0, 1.6, 0.5, pen.LIFE) }),
	war_cry = icon(pen.BLOOD, {
		pen.star(9, 1, 0.6, pen.BLOOD),
		pen.line(0, -0.45, 0, 0.12, "#ffffff", 0.2),
		pen.disc(0, 0.36, 0.12, "#ffffff"),
	}),
	smite = icon(
		"#fff2b8",
		pen.with({ glow = 0.25 }, {
			pen.polygon({ 0.35, -1, 0.1, 0.15, -0.55, 0.15 }, "#fff2b8"),
			pen.polygon({ -0.35, 1, -0.1, -0.15, 0.55, -0.15 }, "#fff2b8"),
		})
	),
}

local PLAIN = icon(pen.FAINT, { pen.star(4, 0.9, 0.35, pen.FAINT) })

-- A new row of the sheet works before it has a picture.
return function(skill: string): { color: string, shapes: { Shape } }
	return ICONS[skill] or PLAIN
end
