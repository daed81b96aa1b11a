-- The Grave King cannot be frozen or pushed. At half health he rages for good: a quarter more attack and speed.

define.buff("sovereign", {
	immune = { "forces" },
	on_receive_buff = function(_, request)
		if request:has_tag("control") then
			request:cancel()
		end
	end,
	after_hurt = function(buff)
		local king = buff.carrier
		if king.hp > 0 and king.hp <= king:stat("max_hp") / 2 and not king:buff("enraged") then
			king:add_buff("enraged")
		end
	end,
})

define.buff("enraged", {
	modifiers = { { stat = "attack", percent = 0.25 }, { stat = "speed", percent = 0.25 } },
	on_apply = { { action = "cue", args = { name = "enrage" } } },
})
