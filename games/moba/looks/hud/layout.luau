-- Where the panels go, for the stage's size and its touch controls.

local v = vector.create

export type View = { size: vector, touch: boolean?, hovered: any }

-- The hero's panel, the scoreboard's depth, and the share of the stage's shorter side that the touch buttons take.
local BAR, SCOREBOARD, THUMB = v(488, 156), 70, 0.56
local SHOP_WIDTH = 348

local layout = {}

--- Whether the gold and the minimap fit beside the hero's panel. If not, they go in the top corners.
function layout.is_roomy(view: View): boolean
	return view.size.x >= 1180 and not view.touch
end

--- Points by which the top corners' panels drop, to clear the scoreboard.
function layout.drop(view: View): number
	return if view.size.x < 1080 then SCOREBOARD else 0
end

--- The shift of the hero's panel: beside the touch buttons, or else above them.
function layout.bar(view: View): vector
	if not view.touch then
		return vector.zero
	end
	local thumb = THUMB * math.min(view.size.x, view.size.y)
	local spare = view.size.x - thumb - BAR.x - 20
	return if spare >= 0 then v((spare - thumb) / 2, 0) else v(0, -thumb)
end

--- The shift of the shop: above the gold, beside the hero's panel, or else above that.
function layout.shop(view: View): vector
	if layout.is_roomy(view) then
		return v(0, -86)
	end
	local bar = layout.bar(view)
	return if (view.size.x - BAR.x) / 2 + bar.x >= SHOP_WIDTH then vector.zero else v(0, bar.y - BAR.y)
end

return layout
