-- A raised camera that leans toward the middle of the arena, and an arrowhead at its edge for each foe out of sight.
-- It does not rise with a jump, so that the height of one can be judged.

local map = require("../../map")
local pen = require("../pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local SPAN = 12.5
local HEADROOM = 0.7
local MIDDLE = v(15, 7)
local LEAN = v(0.25, 0.5)

--- The place at level 0 that is drawn where a point at this height is.
local function flattened(point: vector, height: number): vector
	return point - v(0, height * math.tan(math.rad(pen.TILT)))
end

local function draw(_: number, view: any): Screen
	local fighter = world.data.fighter
	local focus = if fighter then fighter.position else MIDDLE
	local level = math.max(map.FLOOR, world:ground_at(focus)) + HEADROOM
	local half = v(view.size.x / view.size.y, 1 / math.cos(math.rad(pen.TILT))) * SPAN / 2
	-- On a narrow stage it leans less, so that the fighter stays in sight.
	local lean, most = (MIDDLE - focus) * LEAN, half.x * 0.4
	local center = flattened(focus + v(math.clamp(lean.x, -most, most), lean.y), level)
	local arrows = {}
	for _, foe in world:units({ tag = "foe" }) do
		local offset = flattened(foe.position, foe.height) - center
		local beyond = math.max(math.abs(offset.x) / half.x, math.abs(offset.y) / half.y)
		if beyond > 1 then
			local arrow = sketch.polygon(
				{ 0.4, 0, -0.25, 0.32, -0.1, 0, -0.25, -0.32 },
				pen.DANGER,
				{ outline = "#ffffff" }
			)
			arrow.at, arrow.turn = center + offset / beyond * 0.94, math.deg(math.atan2(offset.y, offset.x))
			arrow.width = 0.04
			table.insert(arrows, arrow)
		end
	end
	return { camera = { center = center, tilt = pen.TILT, span = SPAN }, overlay = arrows }
end

define.hud("camera", draw)

return draw
