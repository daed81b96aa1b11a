-- Trophy hunt: kill three foes to gain 20 power for good. Dying loses neither the count nor the reward.
define.skill("trophy_hunt", { passives = { "trophy_hunt" } })

define.buff("trophy_hunt", {
	on_kill = function(buff, hit)
		if hit.target.team ~= buff.carrier.team then
			buff.carrier:add_buff("trophies")
		end
	end,
})

define.buff("trophies", {
	max_stacks = 3,
	survives_death = true,
	on_apply = function(buff, gained)
		if buff.stacks == 3 and gained > 0 then
			buff.carrier:add_buff("master_hunter")
			world:cue("quest_done", { unit = buff.carrier })
		end
	end,
})

define.buff("master_hunter", { survives_death = true, modifiers = { { stat = "power", flat = 20 } } })
