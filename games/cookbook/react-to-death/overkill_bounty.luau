-- Overkill bounty: a kill pays 1 gold for each point of damage beyond what it needed.
define.skill("overkill_bounty", { passives = { "overkill_bounty" } })

define.buff("overkill_bounty", {
	on_kill = function(buff, hit)
		local overkill = hit:total() - hit.dealt
		buff.carrier:set_resource("gold", buff.carrier:resource("gold") + overkill)
		world:cue("bounty", { unit = hit.target, data = { gold = overkill } })
	end,
})
