-- The palette, and this game's own drawing helpers.

local sketch = require("@fracas/shapes")

local pen = {
	INK = "#14111c",
	BONE = "#e6dfc8",
	STEEL = "#d5e2f0",
	GOLD = "#f2c45a",
	FIRE = "#ff8a30",
	FROST = "#8fdcff",
	VENOM = "#9be04a",
	BLOOD = "#e8453c",
	GRAVE = "#b07cff",
	LIFE = "#7df0a0",
	PANEL = "#14111ce6",
	FAINT = "#a79fb8",
}

--- The path of a blade: thin and faint at the angle `from`, thick and bright toward `to`.
function pen.sweep(radius: number, thickness: number, from: number, to: number, color: string): { Shape }
	local STEPS = 12
	local function edge(step: number): (vector, vector)
		local share = step / STEPS
		local degrees = from + (to - from) * share
		return sketch.polar(degrees, radius), sketch.polar(degrees, radius - thickness * math.sin(share ^ 2 * 2.8))
	end
	local shapes = {}
	for step = 1, STEPS do
		local outer, inner = edge(step - 1)
		local next_outer, next_inner = edge(step)
		local points = { outer, next_outer, next_inner, inner }
		shapes[step] = { shape = "polygon", points = points, color = sketch.fade(color, 0.2 + 0.75 * step / STEPS) }
	end
	return shapes
end

return pen
