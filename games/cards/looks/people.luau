-- Pictures of the heroes and the human minions, each about 1 in radius.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local dome = paint.dome
local box, disc, line, oval, polygon, ring =
	sketch.box, sketch.disc, sketch.line, sketch.oval, sketch.polygon, sketch.ring
local star = paint.star

local SKIN, STEEL, WOOD, DARK, GOLD = "#efc39a", "#c9d3e0", "#a8713c", paint.DARK, paint.GOLD

local function person(coat: string, hair: string, props: { paint.Shape }): { paint.Shape }
	local body = { dome(0, 1, 0.78, coat), disc(0, -0.22, 0.5, hair), disc(0, -0.1, 0.39, SKIN) }
	return sketch.join(body, { disc(-0.14, -0.1, 0.05, DARK), disc(0.14, -0.1, 0.05, DARK) }, props)
end

local function knight(armour: string, trim: string, props: { paint.Shape }): { paint.Shape }
	local helm = {
		box(0, -0.18, 0.86, 0.98, armour, { radius = 0.32 }),
		box(0, -0.2, 0.62, 0.13, DARK),
		box(0, 0, 0.13, 0.4, DARK),
	}
	return sketch.join({ dome(0, 1, 0.8, trim), oval(0, -0.75, 0.25, 0.5, trim) }, helm, props)
end

local crown = polygon({ -0.45, -0.4, -0.52, -0.92, -0.2, -0.7, 0, -1, 0.2, -0.7, 0.52, -0.92, 0.45, -0.4 }, GOLD)

return {
	hero_1 = person("#3f7fd0", "#6b4424", { crown, star(0, 0.66, 0.24, 4, GOLD) }),
	hero_2 = knight("#6d6478", "#c2453c", {
		polygon({ -0.4, -0.25, -0.9, -0.9, -0.3, -0.6 }, "#eadfc8"),
		polygon({ 0.4, -0.25, 0.9, -0.9, 0.3, -0.6 }, "#eadfc8"),
		disc(-0.19, -0.2, 0.06, "#ff7a4a", { glow = 0.2 }),
		disc(0.19, -0.2, 0.06, "#ff7a4a", { glow = 0.2 }),
	}),
	banner_bearer = sketch.join(
		{ polygon({ 0.8, -1, -0.4, -0.95, -0.1, -0.7, -0.4, -0.45, 0.8, -0.4 }, "#e04f45") },
		paint.placed(person("#b8453c", STEEL, {}), -0.2, 0.2, 0.8),
		{ line(0.8, -1.05, 0.8, 1, GOLD, 0.09) }
	),
	dawn_archer = sketch.join(
		{ disc(0.5, -0.5, 0.45, "#ffb84d", { glow = 0.3 }) },
		person("#4d8a4a", "#3a6e3a", {
			line(0.6, -0.5, 0.92, 0.2, WOOD, 0.1),
			line(0.92, 0.2, 0.6, 0.95, WOOD, 0.1),
			line(0.6, -0.5, 0.6, 0.95, STEEL, 0.03),
		})
	),
	drill_sergeant = person("#66743f", "#4a3520", {
		dome(0, -0.32, 0.55, "#7d8d4e"),
		box(0, 0.1, 0.5, 0.1, "#4a3520", { radius = 0.05 }),
		polygon({ -0.3, 0.5, 0, 0.62, 0.3, 0.5, 0, 0.9 }, GOLD),
	}),
	dust_courier = person("#c79a52", "#8a5a2b", {
		polygon({ 0.35, 0.22, -0.3, 0.22, -1, 0.05, -0.9, 0.45, 0.3, 0.45 }, "#e8603c"),
		box(0.5, 0.7, 0.65, 0.44, "#f6eedb"),
		disc(0.5, 0.7, 0.09, "#c2453c"),
	}),
	field_nurse = person("#e9edf2", "#9a5a30", {
		box(0, -0.58, 0.7, 0.32, "#ffffff", { radius = 0.08 }),
		box(0, 0.66, 0.46, 0.15, "#35b868"),
		box(0, 0.66, 0.15, 0.46, "#35b868"),
	}),
	glass_knight = knight("#c8f1ff", "#62b6dd", {
		line(0.78, 0.9, 0.78, -0.8, "#e9fbff", 0.12),
		line(0.55, 0.5, 1, 0.5, GOLD, 0.1),
		star(-0.4, -0.55, 0.25, 4, "#ffffff"),
	}),
	hearth_keeper = person("#9a5636", "#d9d2c4", {
		polygon({ 0, 0.2, 0.35, 0.75, 0.2, 1, -0.2, 1, -0.35, 0.75 }, "#ff8a34"),
		disc(0, 0.8, 0.17, "#ffe58a", { glow = 0.3 }),
	}),
	map_seller = person("#7a5aa8", "#3a2a20", {
		oval(0, -0.5, 1.4, 0.28, "#5a3f86"),
		box(0, 0.68, 1.2, 0.62, "#ecdcae"),
		line(-0.45, 0.85, 0.2, 0.6, WOOD, 0.06),
		star(0.33, 0.56, 0.17, 4, "#c2453c"),
	}),
	mute_monk = person("#c9832f", "#a86820", {
		box(0, 0.13, 0.74, 0.22, "#f3ead8", { radius = 0.06 }),
		ring(0.24, "#5a3a1a", 0.08, { at = vector.create(0, 0.62) }),
	}),
	old_mentor = person("#55659a", "#e6e6e6", {
		polygon({ -0.36, 0.04, 0.36, 0.04, 0, 0.9 }, "#f2f2f2"),
		polygon({ -0.62, -0.38, 0.62, -0.38, 0.1, -1.1 }, "#46558a"),
		line(0.85, -0.4, 0.85, 1, WOOD, 0.09),
		disc(0.85, -0.5, 0.13, "#9fe3ff", { glow = 0.2 }),
	}),
	pit_brawler = person(
		"#d9a273",
		"#2b2020",
		{ box(0, -0.36, 0.9, 0.14, "#e04f45"), disc(-0.6, 0.5, 0.31, "#c2453c"), disc(0.6, 0.35, 0.31, "#c2453c") }
	),
	night_watch = sketch.join(
		{ disc(-0.68, -0.68, 0.24, "#e6ecff", { glow = 0.15 }) },
		person("#3c4a80", "#5d6a8c", {
			dome(0, -0.3, 0.53, STEEL),
			box(0.7, 0.55, 0.38, 0.55, DARK, { radius = 0.06 }),
			disc(0.7, 0.55, 0.14, "#ffe58a", { glow = 0.4 }),
		})
	),
	sour_abbess = person("#4a3d66", "#f0eaf5", {
		dome(0, -0.3, 0.58, "#4a3d66"),
		line(-0.13, 0.15, 0.13, 0.11, DARK, 0.05),
		dome(0, 0.6, 0.3, GOLD, 180),
		oval(0, 0.58, 0.56, 0.17, "#a6f03c"),
	}),
	tide_warden = knight("#79c9c4", "#237c9c", {
		line(0.78, 1, 0.78, -1, GOLD, 0.08),
		line(0.56, -0.9, 0.78, -0.5, GOLD, 0.07),
		line(1, -0.9, 0.78, -0.5, GOLD, 0.07),
		disc(-0.5, 0.58, 0.4, "#b7efe8"),
		ring(0.22, "#237c9c", 0.08, { at = vector.create(-0.5, 0.58) }),
	}),
	war_chronicler = person("#8a3446", "#77706a", {
		polygon({ -0.65, 0.4, 0, 0.52, 0.65, 0.4, 0.65, 0.92, 0, 1, -0.65, 0.92 }, "#f6eedb"),
		line(0, 0.52, 0, 1, WOOD, 0.05),
		oval(0.72, 0, 0.2, 0.85, "#ffffff", { turn = 25 }),
	}),
}
