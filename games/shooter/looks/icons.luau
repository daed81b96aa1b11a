-- The pictures and words for skills and perks, by id.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v, WHITE = vector.create, paint.WHITE

export type Icon = { name: string?, color: string, shapes: paint.Shapes, rule: string? }

local icons: { [string]: Icon } = {}

local function perk(id: string, color: string, shapes: { any })
	icons[id] = { color = color, shapes = sketch.join(paint.light(color, 0.4, 1.3), shapes) }
end

local function skill(id: string, name: string, color: string, rule: string, shapes: { any })
	perk(id, color, shapes)
	icons[id].name, icons[id].rule = name, rule
	define.look(`skill.{id}`, { name = name, color = color })
end

local function round(x: number, color: string): { [string]: any }
	return sketch.polygon({ x, -0.9, x + 0.22, -0.4, x + 0.22, 0.8, x - 0.22, 0.8, x - 0.22, -0.4 }, color)
end

local function chevron(x: number, color: string): paint.Shapes
	return paint.mirrored({ sketch.polygon({ x, 0, x + 0.4, 0, x - 0.15, 0.75, x - 0.55, 0.75 }, color) })
end

local function drop(size: number, color: string): paint.Shapes
	local corners = { 0.1, -1, 0.45, -0.3, 0.7, 0.3, 0.4, 0.85, -0.4, 0.85, -0.7, 0.3, -0.5, -0.45, -0.22, -0.2 }
	return sketch.each_with(paint.scaled(size, { sketch.polygon(corners, color) }), { at = v(0, 0.75 * (1 - size)) })
end

local SHIELD = { 0, -0.95, 0.78, -0.65, 0.68, 0.35, 0, 0.98, -0.68, 0.35, -0.78, -0.65 }

skill("fire", "Fire", paint.GOLD, "A bullet for 1 attack. Hold to keep firing.", {
	sketch.polygon({ 0.3, -0.25, 0.3, 0.25, -1, 0 }, paint.ORANGE),
	{ at = v(0.4, 0), size = v(1.1, 0.55), color = "#fff3c4", glow = 0.2 },
})
skill("charged_shot", "Charge", paint.CYAN, "Hold for up to 1.5 s. The shot grows from 1 to 6 times attack.", {
	sketch.star(7, 0.95, 0.55, paint.BLUE, { turn = 90 }),
	sketch.disc(0, 0, 0.42, WHITE, { glow = 0.3 }),
})
skill("roll", "Roll", paint.STEEL, "Tumble 2 m the way you walk. Bullets pass through you.", {
	chevron(-0.3, paint.STEEL),
	chevron(0.45, WHITE),
})
skill("homing_missile", "Missile", paint.ORANGE, "Follows the nearest foe, for 2.5 times attack.", {
	sketch.each_with({
		sketch.polygon({ -0.2, 0, -0.75, 0.5, -0.6, 0, -0.75, -0.5 }, paint.ORANGE),
		sketch.polygon({ -0.6, -0.13, -0.6, 0.13, -1.2, 0 }, paint.GOLD),
		sketch.polygon({ -0.55, -0.22, 0.5, -0.22, 1, 0, 0.5, 0.22, -0.55, 0.22 }, WHITE),
	}, { turn = -35 }),
})
skill("grenade", "Grenade", paint.LIME, "Bounces along, and blasts for 2 times attack within 1.5 m.", {
	paint.box(v(0, -0.6), v(0.45, 0.45), paint.STEEL),
	{ at = v(0, 0.2), radius = 0.65, color = "#4c7d2c", outline = paint.LIME },
	sketch.line(-0.62, 0.2, 0.62, 0.2, paint.LIME, 0.16),
})
skill("boomerang", "Boomerang", paint.MINT, "Cuts through every foe, out and back. Catch it to throw again at once.", {
	paint.mirrored({ sketch.polygon({ 0.7, 0, 0.2, 0.6, -0.6, 0.95, -0.3, 0.45, 0.1, 0 }, paint.MINT) }),
})
skill("teleport", "Teleport", paint.BLUE, "Fires a bullet. Press again while it flies to jump to it.", {
	{ shape = "rectangle", size = v(1.2, 1.2), outline = paint.BLUE, width = 0.14 },
	sketch.star(4, 1, 0.22, WHITE),
})
skill("barrel", "Barrel", paint.ORANGE, "Five hits set it off, for 7.5 times attack. One barrel sets off the next.", {
	paint.box(v(0, 0), v(1.25, 1.65), "#d9621e"),
	paint.mirrored({ sketch.line(-0.65, 0.52, 0.65, 0.52, "#4a2412", 0.14) }),
	sketch.polygon({ 0, -0.32, 0.34, 0.28, -0.34, 0.28 }, paint.GOLD),
})
skill("boosted_ball", "Ball", paint.GOLD, "Rolls through foes for 4 times attack. Shoot it to push it and grow it.", {
	{ size = v(2.1, 0.8), turn = -25, outline = "#fff3c4" },
	sketch.disc(0, 0, 0.62, paint.GOLD),
	sketch.disc(-0.15, -0.15, 0.3, "#fff3c4"),
})
skill("orbiting_shield", "Shield", paint.CYAN, "Circles you for 8 s, and destroys enemy bullets.", {
	sketch.polygon(SHIELD, "#1d6a8f", { outline = "#bff3ff" }),
	sketch.star(3, 0.3, 0.3, WHITE, { turn = 90 }),
})
skill("black_hole", "Black hole", paint.VIOLET, "Opens at the pointer, and drags foes and barrels in for 3 s.", {
	paint.around(3, function(angle)
		return paint.swoosh(angle, angle + 170, 1, 0.35, "#c9a0ff", 0.2)
	end),
	{ radius = 0.36, color = "#030008", outline = "#ffd0fa" },
})
skill("laser", "Laser", paint.CYAN, "A 10 m beam for 1 s, which turns with you. Rock stops it.", {
	sketch.line(-0.6, 0.55, 0.9, -0.75, paint.CYAN, 0.3, { glow = 0.25 }),
	sketch.line(-0.6, 0.55, 0.9, -0.75, WHITE, 0.12),
	sketch.star(6, 0.45, 0.18, WHITE, { turn = 90, at = v(-0.6, 0.55) }),
})
skill("reload", "Reload", paint.GOLD, "Fills the magazine. Casting with too little ammo also reloads.", {
	paint.swoosh(20, 330, 0.9, 0.9, paint.STEEL, 0.2),
	paint.scaled(0.65, { round(0, paint.GOLD) }),
})

perk("ghost_roll", paint.CYAN, { chevron(-0.55, "#4fdcff50"), chevron(0, "#4fdcffa0"), chevron(0.55, WHITE) })
perk("heavy_rounds", paint.GOLD, { round(-0.6, paint.ORANGE), round(0, paint.GOLD), round(0.6, paint.ORANGE) })
perk("incendiary", paint.ORANGE, { drop(1, paint.ORANGE), drop(0.55, "#fff0a8") })
perk(
	"parting_gift",
	paint.RED,
	{ sketch.star(6, 0.95, 0.65, paint.STEEL, { turn = 90 }), sketch.disc(0, 0, 0.32, paint.RED, { glow = 0.4 }) }
)
perk("quick_hands", paint.VIOLET, {
	sketch.polygon({ 0.35, -1, 0.12, 0.2, -0.6, 0.2 }, "#e2ccff"),
	sketch.polygon({ -0.35, 1, -0.12, -0.2, 0.6, -0.2 }, "#e2ccff"),
})
perk("scavenger", paint.MINT, {
	paint.box(v(0, 0), v(1.6, 0.55), paint.MINT),
	paint.box(v(0, 0), v(0.55, 1.6), paint.MINT),
})
perk(
	"thick_skin",
	paint.BLUE,
	{ sketch.polygon(SHIELD, paint.BLUE, { outline = WHITE }), sketch.star(4, 0.5, 0.15, WHITE) }
)
perk("thorns", paint.LIME, { sketch.star(9, 1, 0.5, paint.LIME, { turn = 90 }), sketch.disc(0, 0, 0.34, "#1e3a14") })

return icons
