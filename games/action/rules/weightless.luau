-- While weightless, a unit stops rising or falling, and gravity leaves it alone.

define.buff("weightless", {
	merge = "carrier",
	gravity_scale = 0,
	on_apply = function(buff)
		buff.carrier.rise = 0
	end,
})
