-- Pictures of the spells, the skill and a hidden secret, each about 1 in radius.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local dome = paint.dome
local box, disc, line, oval, polygon, ring =
	sketch.box, sketch.disc, sketch.line, sketch.oval, sketch.polygon, sketch.ring
local star = paint.star

local ICE, PAPER, DARK, GOLD = "#bfeaff", "#f6eedb", paint.DARK, paint.GOLD

local function coin(x: number, y: number, radius: number): { paint.Shape }
	return {
		disc(x, y, radius, GOLD),
		ring(radius * 0.9, "#a87a1e", 0.07, { at = vector.create(x, y) }),
		star(x, y, radius * 0.55, 5, "#a87a1e"),
	}
end

return {
	bounty_day = sketch.join(
		{ box(-0.2, 0, 1.25, 1.7, "#ecdcae"), disc(-0.2, -0.2, 0.33, "#7a5230"), box(-0.2, 0.45, 0.8, 0.12, "#7a5230") },
		coin(0.55, 0.5, 0.45)
	),
	cold_welcome = {
		box(0, 0, 1.3, 1.9, "#4a7fb0", { radius = 0.4 }),
		box(0, 0.12, 0.9, 1.65, "#16283f", { radius = 0.3 }),
		star(0, 0.1, 0.7, 6, ICE),
		disc(0, 0.1, 0.15, "#ffffff", { glow = 0.4 }),
	},
	flint_shot = {
		line(-1, 0.8, 0.2, -0.2, "#ff9a3c", 0.22),
		line(-0.9, 0.3, 0, -0.4, "#ffd45e", 0.07),
		polygon({ 0.95, -0.85, 0.5, 0.3, 0.05, 0, -0.25, -0.5 }, "#c9d3e0"),
	},
	forked_bolt = {
		polygon({ 0.35, -1, -0.4, 0, 0.15, -0.1 }, "#ffe95e"),
		polygon({ -0.15, -0.2, 0.4, -0.25, -0.05, 1 }, "#ffe95e"),
		line(0, -0.1, -0.9, 0.7, ICE, 0.08),
		line(0, -0.1, 0.9, 0.7, ICE, 0.08),
		disc(0, -0.12, 0.12, "#ffffff", { glow = 0.5 }),
	},
	gag_order = {
		box(0, 0, 1.35, 1.7, PAPER, { radius = 0.1 }),
		ring(0.48, "#d0443c", 0.15),
		line(-0.36, 0.36, 0.36, -0.36, "#d0443c", 0.15),
	},
	gust = {
		line(-1, -0.3, 0.4, -0.3, ICE, 0.12),
		ring(0.24, ICE, 0.12, { at = vector.create(0.4, -0.6) }),
		line(-0.7, 0.1, 1, 0.1, "#ffffff", 0.12),
		line(-1, 0.45, 0.1, 0.45, ICE, 0.12),
		ring(0.19, ICE, 0.12, { at = vector.create(0.1, 0.7) }),
	},
	hailstorm = {
		oval(0, -0.25, 2, 0.7, "#8496b8"),
		disc(-0.1, -0.52, 0.46, "#a9b8d4"),
		star(-0.6, 0.5, 0.28, 6, ICE),
		star(0, 0.72, 0.28, 6, "#ffffff"),
		star(0.6, 0.45, 0.28, 6, ICE),
	},
	head_start = {
		disc(0, 0, 0.5, paint.MANA, { glow = 0.5 }),
		polygon({ 0, -1, 0.7, 0, 0, 1, -0.7, 0 }, paint.MANA),
		polygon({ 0, -1, 0.2, 0, -0.7, 0 }, ICE),
	},
	hot_blood = {
		disc(0, 0.35, 0.6, "#e0362f", { glow = 0.35 }),
		polygon({ -0.52, 0.05, 0, -1, 0.52, 0.05 }, "#e0362f"),
		oval(-0.22, 0.32, 0.18, 0.4, "#ffb3a0", { turn = 15 }),
	},
	night_study = {
		disc(0.45, -0.55, 0.36, "#e6ecff", { glow = 0.3 }),
		star(-0.5, -0.6, 0.24, 4, GOLD),
		polygon({ -1, 0, 0, 0.2, 1, 0, 1, 0.8, 0, 0.95, -1, 0.8 }, PAPER),
		line(0, 0.2, 0, 0.95, "#7a5230", 0.07),
	},
	pitfall = {
		oval(0, 0.4, 2.1, 1.1, "#8a6238"),
		oval(0, 0.42, 1.7, 0.8, DARK),
		polygon({ -0.65, 0.6, -0.5, -0.35, -0.3, 0.7 }, "#c9d3e0"),
		polygon({ -0.18, 0.75, 0, -0.7, 0.18, 0.75 }, "#e9edf2"),
		polygon({ 0.65, 0.6, 0.5, -0.35, 0.3, 0.7 }, "#c9d3e0"),
	},
	prayer = {
		star(0, -0.3, 0.8, 12, "#f2c14e70"),
		box(0, 0.5, 0.46, 1, PAPER, { radius = 0.06 }),
		oval(0, -0.36, 0.32, 0.62, "#ffb84d"),
		disc(0, -0.26, 0.11, "#ffffff", { glow = 0.4 }),
	},
	silver_coat = {
		polygon({ -0.3, -0.8, 0.3, -0.8, 1, -0.35, 0.6, 0.1, 0.6, 0.9, -0.6, 0.9, -0.6, 0.1, -1, -0.35 }, "#c9d3e0"),
		dome(0, -0.8, 0.28, DARK, 180),
		box(0, 0.45, 1.2, 0.16, GOLD),
		star(0.35, -0.25, 0.3, 4, "#ffffff"),
	},
	topple = {
		box(-0.35, 0.65, 0.75, 0.6, "#8a909c"),
		box(0.25, -0.3, 0.6, 1.25, "#c9d3e0", { turn = 35 }),
		star(-0.25, 0.28, 0.42, 7, "#ffb84d"),
	},
	warm_broth = {
		dome(0, 0.05, 0.9, "#b8683a", 180),
		oval(0, 0.05, 1.8, 0.42, "#ffcf7a"),
		oval(-0.4, -0.5, 0.13, 0.55, PAPER, { turn = 12 }),
		oval(0, -0.65, 0.13, 0.65, PAPER, { turn = -10 }),
		oval(0.4, -0.5, 0.13, 0.55, PAPER, { turn = 12 }),
	},
	spark = { disc(0, 0, 0.35, "#ff9a3c", { glow = 0.6 }), star(0, 0, 1, 7, "#ffb84d"), star(0, 0, 0.5, 7, "#ffffff") },
	secret = { disc(0, 0, 0.85, "#6b48b0", { glow = 0.25 }), sketch.text(0, 0, 1.4, "?", paint.INK) },
}
