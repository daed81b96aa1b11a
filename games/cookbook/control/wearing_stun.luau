-- Wearing stun: stun the target for 2 s. Further stuns from anyone last a half, then a quarter, then not at all, until
-- it has gone 8 s without being stunned.
define.skill("wearing_stun", {
	tags = { "spell" },
	cooldown = 1,
	timeline = {
		nodes = {
			-- A game in which the rule always holds would list this in each unit's `buffs` instead.
			{ action = "add_buff", args = { to = "target", buff = "stun_tolerance" } },
			{ action = "add_buff", args = { to = "target", buff = "stunned" } },
		},
	},
})

define.buff("stunned", {
	tags = { "debuff.stun" },
	duration = 2,
	merge = "never",
	forbids = { "move", "turn", "cast", "jump" },
	-- A stun that is cut short starts the 8 s early.
	on_remove = function(buff)
		local tolerance = buff.carrier:buff("stun_tolerance")
		if tolerance and not buff.carrier:has_tag("debuff.stun") then
			tolerance.data.fades_at = math.min(tolerance.data.fades_at, tolerance.elapsed + 8)
		end
	end,
})

define.buff("stun_tolerance", {
	merge = "carrier",
	-- Last, so that it never hears of a stun that another buff wards off.
	priority = 1e9,
	data = { stuns = 0, fades_at = 0 },
	on_receive_buff = function(buff, request)
		if not (request:has_tag("debuff.stun") and request.duration) then
			return
		end
		-- The margin is for rounding in the sum that made `fades_at`.
		local stuns = if buff.elapsed >= buff.data.fades_at - 1e-6 then 0 else buff.data.stuns
		if stuns >= 3 then
			request:cancel()
			world:cue("immune", { unit = buff.carrier })
		else
			request.duration /= 2 ^ stuns
			buff.data.stuns = stuns + 1
			buff.data.fades_at = math.max(buff.data.fades_at, buff.elapsed + request.duration + 8)
		end
	end,
})
