-- What buffs show on their carriers.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local function motes(color: string, spin: number): { Shape }
	return pen.around(4, 1.1, { radius = 0.14, color = color, glow = 0.2, pulse = 0.4, spin = spin, upright = true })
end

local function halo(color: string): { Shape }
	return { sketch.ring(1.5, color, 0.1, { glow = 0.4, pulse = 0.06 }) }
end

local function shown(id: string, name: string, color: string, shapes: { Shape })
	define.look(`buff.{id}`, { name = name, color = color, shapes = shapes })
end

shown("stunned", "Stunned", pen.GOLD, motes(pen.GOLD, 420))
shown("slowed", "Slowed", "#9fd4ff", motes("#9fd4ff", 40))
shown("taunted", "Taunted", pen.FIRE, { sketch.star(10, 1.6, 1.2, "#ff503040", { outline = "#ff5030", spin = 90 }) })
shown("braced", "Braced", pen.GOLD, { sketch.star(6, 1.6, 1.4, "#f2c45a20", { outline = pen.GOLD, upright = true }) })
shown("colossus", "Colossus", pen.GOLD, halo("#e0a458"))
shown("hushed", "Hushed", pen.SHADE, {
	sketch.ring(1, pen.SHADE, 0.18),
	sketch.line(-0.7, -0.7, 0.7, 0.7, pen.SHADE, 0.18, { upright = true }),
})
shown("duelling", "In the shadows", pen.SHADE, {
	sketch.star(9, 2.3, 1.5, "#2a104a70", { outline = pen.SHADE, spin = -60, upright = true }),
})
shown("quarry", "Revealed", pen.LEAF, { sketch.star(4, 1.8, 1, "#a5e06a18", { outline = pen.LEAF, spin = 60 }) })
shown(
	"misted",
	"In mist",
	pen.WATER,
	pen.around(5, 0.8, { radius = 0.8, color = "#e6fffb60", spin = 70, pulse = 0.15 })
)
shown("blighted", "Blighted", "#9be04a", motes("#9be04a", -120))
shown("beguiled", "Beguiled", pen.HEX, sketch.join(halo(pen.HEX), motes(pen.HEX, 200)))
shown("toad", "Toad", pen.LEAF, {})
shown("vanished", "Invisible", pen.SHADE, {})
