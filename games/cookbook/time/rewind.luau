-- Rewind: return to where you stood 5 s ago, with the health and the facing that you had then.
local PERIOD, MOMENTS = 0.1, 50

local function go_back(timeline: Timeline)
	local unit = timeline.caster
	-- A carried spell may be cast by one who keeps no moments.
	local memory = unit:buff("rewind")
	if not memory then
		return
	end
	local past = memory.data.moments[1]
	unit:stop_forces()
	unit.facing, unit.hp = past.facing, past.hp
	-- Unlike setting `position`, this stays put if a wall has risen there since.
	unit:force({ kind = "teleport", point = past.position })
end

define.skill("rewind", {
	cooldown = 5,
	passives = { "rewind" },
	timeline = { nodes = { { action = "cue", args = { name = "rewind", at = "caster" } }, { run = go_back } } },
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
