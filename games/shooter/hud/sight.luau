-- The camera, the crosshair, and arrows toward the mobs that are out of sight.

local combat = require("../combat")
local map = require("../map")
local paint = require("../looks/paint")
local parts = require("./parts")
local sketch = require("@fracas/shapes")

local v = vector.create

local SPAN = 13
-- Metres that the camera may show beyond the map, so that no panel hides a hero at its edge.
local ABOVE, BELOW = 0.8, 1.2

local function within(value: number, low: number, high: number): number
	return if low < high then math.clamp(value, low, high) else (low + high) / 2
end

local function crosshair(at: vector): paint.Shapes
	return paint.around(4, function(angle)
		return {
			shape = "line",
			at = at + sketch.polar(angle, 0.1),
			to = at + sketch.polar(angle, 0.26),
			color = "#ffffffc0",
			width = 0.035,
		}
	end)
end

local function arrows(center: vector, half: vector): paint.Shapes
	local shapes = {}
	for _, mob in world:units({ team = combat.MOBS }) do
		local offset = mob.position - center
		if math.abs(offset.x) > half.x or math.abs(offset.y) > half.y then
			local arrow = sketch.polygon({ 0.18, 0, -0.12, 0.14, -0.04, 0, -0.12, -0.14 }, "#ff4560d0")
			arrow.at = center
				+ v(within(offset.x, 0.4 - half.x, half.x - 0.4), within(offset.y, 0.4 - half.y, half.y - 2))
			arrow.turn = math.deg(math.atan2(offset.y, offset.x))
			table.insert(shapes, arrow)
		end
	end
	return shapes
end

local function draw(player: number, view: { size: vector, pointer: vector }): { [string]: any }
	local own = parts.hero(player)
	local hero = if own and own.alive then own else world:units({ team = combat.HEROES })[1] or own
	local focus = if hero then hero.position else map.START
	local half = v(view.size.x / math.max(view.size.y, 1), 1) * SPAN / 2
	local center = v(
		within(focus.x, half.x, map.WIDTH - half.x),
		within(focus.y + 0.5, half.y - ABOVE, map.HEIGHT + BELOW - half.y)
	)
	return {
		camera = { center = center, span = SPAN },
		overlay = sketch.join(arrows(center, half), crosshair(view.pointer)),
	}
end

define.hud("sight", draw)

return draw
