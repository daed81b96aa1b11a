-- The monsters, seen from above.

local animations = require("./motion")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create
local INK, BONE = pen.INK, pen.BONE

local function eyes(x: number, apart: number, radius: number, color: string): { Shape }
	return {
		sketch.disc(x, -apart, radius, color, { glow = radius * 2 }),
		sketch.disc(x, apart, radius, color, { glow = radius * 2 }),
	}
end

local function monster(id: string, name: string, gore: string, shapes: { Shape })
	define.cue(`{id}.death`, {
		particles = {
			{ color = gore, count = 18, speed = 6, size = 0.11, bright = false },
			{ color = pen.GRAVE, count = 8, speed = 1, rise = 3, duration = 0.9 },
		},
		tone = { pitch = 200, to = 60, duration = 0.25, noise = 0.5 },
		volume = 0.3,
	})
	define.look(`unit.{id}`, {
		name = name,
		color = gore,
		health_ring = false,
		shapes = shapes,
		dead = {
			sketch.oval(-0.2, 0, 2.4, 1.7, sketch.fade(gore, 0.16)),
			sketch.line(-0.9, -0.4, 0.1, 0.4, "#8a8580", 0.16),
			sketch.line(-0.8, 0.5, 0, -0.4, "#8a8580", 0.16),
			sketch.disc(0.55, 0, 0.36, "#9a958c"),
			sketch.disc(0.62, -0.14, 0.09, INK),
			sketch.disc(0.62, 0.14, 0.09, INK),
		},
		animations = animations,
		on = { hit = "monster_hurt", death = `{id}.death` },
	})
end

monster(
	"ghoul",
	"Ghoul",
	"#7fae5a",
	sketch.join({
		sketch.line(0.1, -0.8, 1.2, -0.85, "#6d9650", 0.34),
		sketch.line(0.1, 0.8, 1.2, 0.85, "#6d9650", 0.34),
		sketch.polygon({ 1.1, -1.1, 1.8, -1, 1.35, -0.85, 1.8, -0.6, 1.1, -0.62 }, BONE),
		sketch.polygon({ 1.1, 1.1, 1.8, 1, 1.35, 0.85, 1.8, 0.6, 1.1, 0.62 }, BONE),
		sketch.oval(-0.2, 0, 1.6, 2, "#587c44", { outline = INK }),
		sketch.polygon({ -1.1, 0, -0.6, -0.2, -0.1, 0, -0.6, 0.2 }, BONE),
		sketch.disc(0.45, 0, 0.55, "#97c06c", { outline = INK }),
	}, eyes(0.7, 0.23, 0.11, "#fff36a"))
)

monster(
	"archer",
	"Skeleton Archer",
	BONE,
	sketch.join({
		sketch.line(-1.3, 0.6, -0.4, -0.3, "#7a4a2a", 0.45),
		sketch.line(0, -0.8, 1.4, -0.15, BONE, 0.2),
		sketch.line(0, 0.8, 0.8, 0.1, BONE, 0.2),
		sketch.line(0.9, -1.35, 0.9, 1.35, "#b9b4a6", 0.06),
		sketch.line(0.9, -1.35, 1.5, -0.55, "#b9793c", 0.2),
		sketch.line(1.5, -0.6, 1.5, 0.6, "#b9793c", 0.24),
		sketch.line(0.9, 1.35, 1.5, 0.55, "#b9793c", 0.2),
		sketch.oval(-0.1, 0, 1.1, 2, "#a8a08a", { outline = INK }),
		sketch.disc(0.1, 0, 0.62, BONE, { outline = INK }),
	}, eyes(0.38, 0.25, 0.14, "#e03428"))
)

monster(
	"brute",
	"Brute",
	"#b8503c",
	sketch.join({
		sketch.line(0.2, 0.85, 1.4, 0.8, "#5d3d26", 0.2),
		sketch.box(1.45, 0.8, 0.55, 0.85, "#7b7f8c", { outline = INK }),
		sketch.disc(0.6, -0.8, 0.27, "#c9785a", { outline = INK }),
		sketch.oval(-0.1, 0, 1.5, 2, "#a85540", { outline = INK }),
		sketch.line(-0.65, -0.45, 0.2, 0.7, "#43291c", 0.18),
		sketch.disc(0, -0.75, 0.38, "#5c606c", { outline = INK }),
		sketch.disc(0, 0.75, 0.38, "#5c606c", { outline = INK }),
		sketch.polygon({ 0.2, -0.3, 0.95, -0.55, 0.5, -0.15 }, BONE),
		sketch.polygon({ 0.2, 0.3, 0.95, 0.55, 0.5, 0.15 }, BONE),
		sketch.disc(0.3, 0, 0.37, "#d68a68", { outline = INK }),
	}, eyes(0.5, 0.15, 0.06, "#ffdd55"))
)

monster(
	"cultist",
	"Cultist",
	"#9a52c8",
	sketch.join({
		sketch.polygon(
			{ 0.5, -0.85, -0.5, -1.1, -1.4, -0.5, -1.15, 0, -1.4, 0.5, -0.5, 1.1, 0.5, 0.85 },
			"#5d2f86",
			{ outline = INK }
		),
		sketch.line(-0.4, 1, 1.4, 0.85, "#6b4a30", 0.16),
		{ at = v(1.5, 0.85), radius = 0.27, color = pen.VENOM, glow = 0.8, pulse = 0.15 },
		sketch.polygon({ 0.85, -0.35, 0.2, -0.65, -0.9, 0, 0.2, 0.65, 0.85, 0.35 }, "#8d4fc0", { outline = INK }),
		sketch.oval(0.55, 0, 0.5, 0.75, INK),
	}, eyes(0.6, 0.18, 0.08, pen.VENOM))
)

monster(
	"grave_king",
	"The Grave King",
	pen.GRAVE,
	sketch.join({
		{ size = v(0.02, 0.02), color = "#b07cff70", glow = 2.2 },
		sketch.polygon({
			0.1,
			-0.9,
			-0.9,
			-1.05,
			-0.85,
			-0.6,
			-1.45,
			-0.45,
			-1.1,
			0,
			-1.45,
			0.45,
			-0.85,
			0.6,
			-0.9,
			1.05,
			0.1,
			0.9,
		}, "#3b1f5c", { outline = pen.GRAVE }),
		sketch.line(-0.5, 0.95, 1.65, 0.8, "#8a7658", 0.1),
		sketch.polygon({ 1.45, 0.9, 1.8, 0.8, 1.78, 0.1, 1.3, -0.6, 1.5, 0.15 }, pen.STEEL),
		sketch.oval(0, 0, 1.1, 1.8, "#4a4660", { outline = INK }),
		sketch.disc(0.05, -0.72, 0.32, "#b9b29c", { outline = INK }),
		sketch.disc(0.05, 0.72, 0.32, "#b9b29c", { outline = INK }),
		sketch.disc(0.3, 0, 0.4, BONE, { outline = INK }),
		sketch.star(7, 0.5, 0.3, pen.GOLD),
		sketch.disc(0, 0, 0.2, "#7a1f3a"),
	}, eyes(0.55, 0.15, 0.07, "#6af0ff"))
)

define.cue("monster_hurt", { flash = "#ffffff", duration = 0.14, animation = "flinch" })

define.cue("alert", { text = "!", color = pen.GOLD, tone = { pitch = 300, to = 420 }, volume = 0.15 })

define.cue("enrage", {
	text = "The king rages",
	color = pen.BLOOD,
	flash = pen.BLOOD,
	shake = 0.25,
	duration = 1,
	grow_from = 0.2,
	shapes = { sketch.ring(5, pen.BLOOD, 0.15, { glow = 0.6 }) },
	tone = { pitch = 70, to = 140, duration = 0.8, noise = 0.4 },
})
