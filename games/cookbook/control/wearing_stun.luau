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

define.buff(
	"stunned",
	{ tags = { "debuff", "stun" }, duration = 2, merge = "never", forbids = { "move", "turn", "cast" } }
)

define.buff("stun_tolerance", {
	merge = "carrier",
	data = { stuns = 0, fades_at = 0 },
	on_receive_buff = function(buff, request)
		if not (request:has_tag("stun") and request.duration) then
			return
		end
		local stuns = if buff.elapsed >= buff.data.fades_at then 0 else buff.data.stuns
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
