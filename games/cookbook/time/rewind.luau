-- Rewind: return to where you stood 5 s ago, with the health and the facing that you had then.
local PERIOD, MOMENTS = 0.1, 50

define.skill("rewind", {
	cooldown = 5,
	passives = { "rewind" },
	timeline = {
		nodes = {
			{ action = "cue", args = { name = "rewind", at = "caster" } },
			{
				run = function(timeline)
					local unit = timeline.caster
					local past = unit:buff("rewind").data.moments[1]
					unit:stop_forces()
					unit.position, unit.facing, unit.hp = past.position, past.facing, past.hp
				end,
			},
		},
	},
})

define.buff("rewind", {
	period = PERIOD,
	tick_on_apply = true,
	data = { moments = {} },
	on_tick = function(buff)
		local unit, moments = buff.carrier, buff.data.moments
		table.insert(moments, { position = unit.position, facing = unit.facing, hp = unit.hp })
		if #moments > MOMENTS + 1 then
			table.remove(moments, 1)
		end
	end,
})
