-- Overkill bounty: killing a foe pays 1 gold for each point of damage beyond what it needed.
define.skill("overkill_bounty", { passives = { "overkill_bounty" } })

define.buff("overkill_bounty", {
	on_kill = function(buff, hit)
		if hit.target.team == buff.carrier.team then
			return
		end
		local overkill = hit:total() - hit.dealt
		buff.carrier:set_resource("gold", buff.carrier:resource("gold") + overkill)
		world:cue("bounty", { unit = hit.target, data = { gold = overkill } })
	end,
})
