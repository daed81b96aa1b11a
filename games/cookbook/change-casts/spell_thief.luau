-- Spell thief: learn the last spell that the target cast, at their level. You keep it until you steal another or die.
local function steal(timeline: Timeline)
	local memory = timeline.caster:buff("spell_thief")
	local spell, last = memory.data.seen[timeline.target], memory.data.stolen
	if last then
		last:remove()
	end
	memory.data.stolen = timeline.caster:learn(spell.id, { level = spell.level, owner = memory })
	world:cue("steal", { unit = timeline.target, data = { spell = spell.id } })
end

define.skill("spell_thief", {
	cooldown = 2,
	passives = { "spell_thief" },
	condition = function(cast)
		local spell = cast.target and cast.caster:buff("spell_thief").data.seen[cast.target]
		return spell ~= nil and cast.caster:skill(spell.id) == nil
	end,
	timeline = { nodes = { { run = steal } } },
})

define.buff("spell_thief", {
	data = { seen = {} },
	on = {
		after_cast = {
			scope = "world",
			run = function(buff, cast)
				if cast:has_tag("spell") then
					buff.data.seen[cast.caster] = { id = cast.skill, level = cast.level }
				end
			end,
		},
	},
})
