-- The palette, and what several looks share.

local sketch = require("@fracas/shapes")

local pen = {
	INK = "#10151a",
	STEEL = "#d5e2f0",
	WOOD = "#8a6038",
	STONE = "#8b8f9c",
	GOLD = "#f2c45a",
	FIRE = "#ff8a30",
	WATER = "#5fe3d2",
	SHADE = "#c08cff",
	HEX = "#ff86c0",
	LEAF = "#a5e06a",
	LIFE = "#62d47a",
	MANA = "#4a86f0",
	PANEL = "#10151aea",
	PLATE = "#1d252e",
	FAINT = "#9aa8b5",
	TEAMS = { "#50beff", "#ff5f55" },
}

pen.EDGED = { outline = pen.INK }

--- `count` copies of a shape, evenly round the centre at `distance`.
function pen.around(count: number, distance: number, shape: any): { Shape }
	local shapes = {}
	for index = 1, count do
		shapes[index] = sketch.with(shape, { at = sketch.polar(index * 360 / count, distance) })
	end
	return shapes
end

--- A bar whose middle is at x = 0, and which fills from the left.
function pen.bar(y: number, width: number, height: number, share: number, color: string): { Shape }
	local rim = height * 0.5
	return {
		sketch.box(0, y, width + rim, height + rim, pen.INK, { upright = true }),
		sketch.box(width * (share - 1) / 2, y, width * share, height, color, { upright = true }),
	}
end

return pen
