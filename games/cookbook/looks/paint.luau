-- The palette, and this game's own drawing helpers. x is the way that a thing faces.

local sketch = require("@fracas/shapes")

export type Shape = { [string]: any }

local paint = {
	INK = "#f3ead8",
	FAINT = "#9aa3b5",
	DARK = "#1a1720",
	PANEL = "#191c26f2",
	GOLD = "#f2c14e",
	FIRE = "#ff8a3c",
	BLOOD = "#ff5a5a",
	LIFE = "#7be88a",
	VENOM = "#b4e03c",
	ICE = "#8fdcff",
	MAGIC = "#c79bff",
	STEEL = "#c9d3e0",
	WOOD = "#a8713c",
}

--- Motes that circle the centre.
function paint.orbit(count: number, reach: number, radius: number, color: string, spin: number): { Shape }
	local motes = {}
	for index = 1, count do
		local angle = index * 2 * math.pi / count
		local mote =
			sketch.disc(math.cos(angle) * reach, math.sin(angle) * reach, radius, color, { glow = radius * 1.5 })
		motes[index] = sketch.with(mote, { spin = spin, upright = true })
	end
	return motes
end

return paint
