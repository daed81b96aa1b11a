-- The palette, and this game's own drawing helpers.

local sketch = require("@fracas/shapes")

local pen = {
	INK = "#171a2b",
	FIGHTER = "#2fd8e8",
	BLADE = "#f0fbff",
	GOLD = "#ffd166",
	DANGER = "#ff4d4d",
	LAVA = "#ff7a2e",
	MAGIC = "#e07cff",
	DUST = "#d8d2c890",
	PANEL = "#12141fe0",
	FAINT = "#9aa2ba",
	-- The camera's degrees from straight down.
	TILT = 48,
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
