-- Buffs, as seen on their carriers. A perk's picture is in icons.luau, and is shown by the HUD.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v = vector.create

local function flame(x: number, y: number, size: number): paint.Shapes
	return sketch.each_with({
		paint.scaled(size, {
			sketch.polygon({ 0, -1.3, 0.5, -0.1, 0.3, 0.4, -0.3, 0.4, -0.5, -0.1 }, "#ff8a2ed0"),
			sketch.polygon({ 0, -0.6, 0.25, 0.1, 0, 0.35, -0.25, 0.1 }, "#fff0a8"),
		}),
	}, { at = v(x, y), upright = true, pulse = 0.25 })
end

define.look("buff.burning", {
	name = "Burning",
	color = paint.ORANGE,
	icon = "!",
	shapes = sketch.join(paint.light(paint.ORANGE, 0.5, 2.2), flame(-0.45, 0, 0.6), flame(0.35, -0.3, 0.75)),
})

define.look("buff.dazed", {
	name = "Dazed",
	color = paint.VIOLET,
	icon = "?",
	shapes = paint.around(3, function(angle)
		return {
			sketch.star(
				4,
				0.45,
				0.15,
				"#d8b8ff",
				{ glow = 0.3, at = sketch.polar(angle, 1.7), spin = 260, upright = true }
			),
		}
	end),
})

-- A pip of rank for each stack.
define.look("buff.veteran", {
	name = "Veteran",
	draw = function(buff)
		local pips = {}
		for index = 1, buff.stacks do
			local at = v(0.32 * (index - (buff.stacks + 1) / 2), 1.55)
			pips[index] = { at = at, radius = 0.09, color = "#ffd35cb0", upright = true }
		end
		return pips
	end,
})

define.look("buff.thorns", {
	name = "Thorns",
	shapes = paint.around(8, function(angle)
		local thorn = sketch.polygon({ 2.05, -0.16, 2.5, 0, 2.05, 0.16 }, "#a5f455b0")
		return sketch.each_with({ thorn }, { turn = angle, spin = 30, upright = true })
	end),
})
