-- A blow that lands does what its `data` says: `knockback` in metres, `launch` in metres a second upward, and
-- `stagger` or `stun` in seconds. Armour shrugs off stagger and knockback, unless the blow launches.
-- A melee blow stops both sides for 0.08 s.

local EVERYTHING = { "move", "turn", "cast", "jump" }

define.buff("stagger", { merge = "carrier", duration = 0.3, forbids = EVERYTHING })
define.buff("stun", { merge = "carrier", duration = 1, forbids = EVERYTHING })
define.buff("armour", {})
define.buff("hit_stop", {
	merge = "carrier",
	duration = 0.08,
	time_scale = 0,
	survives_death = true,
	-- A save of format 1 has the stop in the unit's own `time_scale`.
	on_remove = function(buff)
		if buff.carrier.time_scale == 0.05 then
			buff.carrier.time_scale = 1
		end
	end,
})

define.buff("reactions", {
	after_hurt = function(buff, hit)
		local unit, blow = buff.carrier, hit.data
		if hit.dealt == 0 then
			return
		end
		world:cue("hit", { unit = unit, direction = hit.direction, data = { amount = hit.dealt } })
		if hit:has_tag("melee") then
			unit:add_buff("hit_stop")
			hit.source:add_buff("hit_stop")
		end
		if unit:buff("armour") and not blow.launch then
			return
		end
		if blow.stun then
			unit:add_buff("stun", { duration = blow.stun })
		elseif blow.stagger then
			unit:add_buff("stagger", { duration = blow.stagger })
		end
		if blow.knockback then
			unit:force({ kind = "knockback", direction = hit.direction, distance = blow.knockback, duration = 0.15 })
		end
		if blow.launch then
			unit.rise = blow.launch
		end
	end,
})
