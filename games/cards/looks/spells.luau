-- Pictures of the spells, the skill and a hidden secret, each about 1 in radius.

local paint = require("./paint")

local box, disc, dome, line, oval = paint.box, paint.disc, paint.dome, paint.line, paint.oval
local poly, ring, star = paint.poly, paint.ring, paint.star

local ICE, PAPER, DARK, GOLD = "#bfeaff", "#f6eedb", paint.DARK, paint.GOLD

local function coin(x: number, y: number, radius: number): { paint.Shape }
	return {
		disc(x, y, radius, GOLD),
		ring(x, y, radius * 0.9, "#a87a1e", 0.07),
		star(x, y, radius * 0.55, 5, "#a87a1e"),
	}
end

return {
	bounty_day = paint.join(
		{ box(-0.2, 0, 1.25, 1.7, "#ecdcae"), disc(-0.2, -0.2, 0.33, "#7a5230"), box(-0.2, 0.45, 0.8, 0.12, "#7a5230") },
		coin(0.55, 0.5, 0.45)
	),
	cold_welcome = {
		box(0, 0, 1.3, 1.9, "#4a7fb0", 0.4),
		box(0, 0.12, 0.9, 1.65, "#16283f", 0.3),
		star(0, 0.1, 0.7, 6, ICE),
		disc(0, 0.1, 0.15, "#ffffff", 0.4),
	},
	flint_shot = {
		line(-1, 0.8, 0.2, -0.2, "#ff9a3c", 0.22),
		line(-0.9, 0.3, 0, -0.4, "#ffd45e", 0.07),
		poly("#c9d3e0", 0.95, -0.85, 0.5, 0.3, 0.05, 0, -0.25, -0.5),
	},
	forked_bolt = {
		poly("#ffe95e", 0.35, -1, -0.4, 0, 0.15, -0.1),
		poly("#ffe95e", -0.15, -0.2, 0.4, -0.25, -0.05, 1),
		line(0, -0.1, -0.9, 0.7, ICE, 0.08),
		line(0, -0.1, 0.9, 0.7, ICE, 0.08),
		disc(0, -0.12, 0.12, "#ffffff", 0.5),
	},
	gag_order = {
		box(0, 0, 1.35, 1.7, PAPER, 0.1),
		ring(0, 0, 0.48, "#d0443c", 0.15),
		line(-0.36, 0.36, 0.36, -0.36, "#d0443c", 0.15),
	},
	gust = {
		line(-1, -0.3, 0.4, -0.3, ICE, 0.12),
		ring(0.4, -0.6, 0.24, ICE, 0.12),
		line(-0.7, 0.1, 1, 0.1, "#ffffff", 0.12),
		line(-1, 0.45, 0.1, 0.45, ICE, 0.12),
		ring(0.1, 0.7, 0.19, ICE, 0.12),
	},
	hailstorm = {
		oval(0, -0.25, 2, 0.7, "#8496b8"),
		disc(-0.1, -0.52, 0.46, "#a9b8d4"),
		star(-0.6, 0.5, 0.28, 6, ICE),
		star(0, 0.72, 0.28, 6, "#ffffff"),
		star(0.6, 0.45, 0.28, 6, ICE),
	},
	head_start = {
		disc(0, 0, 0.5, paint.MANA, 0.5),
		poly(paint.MANA, 0, -1, 0.7, 0, 0, 1, -0.7, 0),
		poly(ICE, 0, -1, 0.2, 0, -0.7, 0),
	},
	hot_blood = {
		disc(0, 0.35, 0.6, "#e0362f", 0.35),
		poly("#e0362f", -0.52, 0.05, 0, -1, 0.52, 0.05),
		oval(-0.22, 0.32, 0.18, 0.4, "#ffb3a0", 15),
	},
	night_study = {
		disc(0.45, -0.55, 0.36, "#e6ecff", 0.3),
		star(-0.5, -0.6, 0.24, 4, GOLD),
		poly(PAPER, -1, 0, 0, 0.2, 1, 0, 1, 0.8, 0, 0.95, -1, 0.8),
		line(0, 0.2, 0, 0.95, "#7a5230", 0.07),
	},
	pitfall = {
		oval(0, 0.4, 2.1, 1.1, "#8a6238"),
		oval(0, 0.42, 1.7, 0.8, DARK),
		poly("#c9d3e0", -0.65, 0.6, -0.5, -0.35, -0.3, 0.7),
		poly("#e9edf2", -0.18, 0.75, 0, -0.7, 0.18, 0.75),
		poly("#c9d3e0", 0.65, 0.6, 0.5, -0.35, 0.3, 0.7),
	},
	prayer = {
		star(0, -0.3, 0.8, 12, "#f2c14e70"),
		box(0, 0.5, 0.46, 1, PAPER, 0.06),
		oval(0, -0.36, 0.32, 0.62, "#ffb84d"),
		disc(0, -0.26, 0.11, "#ffffff", 0.4),
	},
	silver_coat = {
		poly("#c9d3e0", -0.3, -0.8, 0.3, -0.8, 1, -0.35, 0.6, 0.1, 0.6, 0.9, -0.6, 0.9, -0.6, 0.1, -1, -0.35),
		dome(0, -0.8, 0.28, DARK, 180),
		box(0, 0.45, 1.2, 0.16, GOLD),
		star(0.35, -0.25, 0.3, 4, "#ffffff"),
	},
	topple = {
		box(-0.35, 0.65, 0.75, 0.6, "#8a909c"),
		paint.with(box(0.25, -0.3, 0.6, 1.25, "#c9d3e0"), { turn = 35 }),
		star(-0.25, 0.28, 0.42, 7, "#ffb84d"),
	},
	warm_broth = {
		dome(0, 0.05, 0.9, "#b8683a", 180),
		oval(0, 0.05, 1.8, 0.42, "#ffcf7a"),
		oval(-0.4, -0.5, 0.13, 0.55, PAPER, 12),
		oval(0, -0.65, 0.13, 0.65, PAPER, -10),
		oval(0.4, -0.5, 0.13, 0.55, PAPER, 12),
	},
	spark = { disc(0, 0, 0.35, "#ff9a3c", 0.6), star(0, 0, 1, 7, "#ffb84d"), star(0, 0, 0.5, 7, "#ffffff") },
	secret = { disc(0, 0, 0.85, "#6b48b0", 0.25), paint.text(0, 0, 1.4, "?") },
}
