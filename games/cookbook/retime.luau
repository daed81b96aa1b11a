-- A hook for entering and leaving: sets a unit's or a bullet's time scale to the product of `data.time_scale` over the
-- areas that hold it. It is worked out afresh because a factor of 0 cannot be undone by dividing.
local function retime(_: Area, thing: Unit | Bullet)
	local scale = 1
	for _, area in world:areas() do
		if area:holds(thing) then
			scale *= area.data.time_scale or 1
		end
	end
	if thing.exists then
		thing.time_scale = scale
	end
end

return retime
