-- Spell mirror: the next enemy spell aimed at you within 6 s is cast by you at its caster instead. They still pay.
define.skill("spell_mirror", {
	cooldown = 4,
	timeline = { nodes = { { action = "add_buff", args = { to = "caster", buff = "spell_mirror" } } } },
})

local function is_aimed_at_me(buff: Buff, cast: Cast): boolean
	return cast:has_tag("spell") and cast.target == buff.carrier and cast.caster.team ~= buff.carrier.team
end

define.buff("spell_mirror", {
	duration = 6,
	merge = "carrier",
	on = {
		-- `on_cast` is also asked about casts that never start, so the mirror is only spent in `after_cast`.
		on_cast = {
			scope = "world",
			when = is_aimed_at_me,
			run = function(_, cast)
				cast.timeline = { duration = cast.timeline.duration }
			end,
		},
		after_cast = {
			scope = "world",
			when = is_aimed_at_me,
			run = function(buff, cast)
				world:start_skill(cast.skill, {
					caster = buff.carrier,
					target = cast.caster,
					level = cast.level,
					data = cast.data,
					busy = false,
				})
				world:cue("reflect", { unit = buff.carrier })
				buff:remove()
			end,
		},
	},
})
