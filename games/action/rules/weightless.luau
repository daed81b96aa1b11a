-- While weightless, a unit stops rising or falling, and gravity leaves it alone.

define.buff("weightless", {
	merge = "carrier",
	gravity_scale = 0,
	on_apply = function(buff)
		buff.carrier.rise = 0
	end,
	-- A save of format 1 has the 0 in the unit's own `gravity_scale`.
	on_remove = function(buff)
		if buff.carrier.gravity_scale == 0 then
			buff.carrier.gravity_scale = 1
		end
	end,
})
