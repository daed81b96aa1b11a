-- Spell thief: learn the last spell that the target cast, at their level. You keep it until you steal another or die.
local function loot(thief: Unit, target: Unit?): { id: string, level: number }?
	local memory = thief:buff("spell_thief")
	-- A save of format 1 has the last spells in the thief's `seen`.
	local spell = memory and target and target.exists and (target.data.last_spell or (memory.data.seen or {})[target])
	return if spell and not thief:skill(spell.id) then spell else nil
end

local function steal(timeline: Timeline)
	-- A carried spell has not been through `condition`.
	local spell = loot(timeline.caster, timeline.target)
	if spell then
		local last = timeline.caster:buff("spell_thief").data.stolen
		-- In a save of format 1 no `stolen_spell` owns it.
		if timeline.caster:dispel({ id = "stolen_spell" }) == 0 and last then
			last:remove()
		end
		timeline.caster:add_buff("stolen_spell", { data = spell })
		world:cue("steal", { unit = timeline.target, data = { spell = spell.id } })
	end
end

define.skill("spell_thief", {
	cooldown = 2,
	passives = { "spell_thief" },
	condition = function(cast)
		return loot(cast.caster, cast.target) ~= nil
	end,
	timeline = { nodes = { { run = steal } } },
})

-- It owns the spell, so its end leaves one that has since been learned for good.
define.buff("stolen_spell", {
	on_apply = function(buff)
		local spell = buff.carrier:learn(buff.data.id, { level = buff.data.level, owner = buff })
		buff.carrier:buff("spell_thief").data.stolen = spell
	end,
})

define.buff("spell_thief", {
	on_remove = { { action = "remove_buff", args = { to = "carrier", buff = "stolen_spell" } } },
	on = {
		after_cast = {
			scope = "world",
			run = function(_, cast)
				-- Kept on the caster, so that it goes when they do.
				if cast:has_tag("spell") and cast.caster.exists then
					cast.caster.data.last_spell = { id = cast.skill, level = cast.level }
				end
			end,
		},
	},
})
