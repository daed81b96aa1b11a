-- While weightless, a unit stops rising or falling, and gravity leaves it alone.

define.buff("weightless", {
	merge = "carrier",
	survives_death = true,
	on_apply = function(buff)
		buff.carrier.gravity_scale, buff.carrier.rise = 0, 0
	end,
	on_remove = function(buff)
		buff.carrier.gravity_scale = 1
	end,
})
