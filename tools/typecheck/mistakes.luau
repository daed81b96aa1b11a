-- What an editor must underline, among what it must leave alone.
define.buff("wrong", {
	duration = true, -- mistake
	merge = "nevr", -- mistake
	on_tick = { { action = "damage", args = { damage = 1 } } },
	on_hurt = function(buff, hit)
		hit:scale(buff.stacks)
		hit:scale("twice") -- mistake
		buff.stacks = "many" -- mistake
		buff.carier:remove() -- mistake
		world:damge({ target = hit.target, damage = 1 }) -- mistake
		world:damage({ source = buff.caster, damage = 1 }) -- mistake
		world:damage({ source = buff.caster, target = hit.target, damage = { fire = 1 } })
	end,
	on = { on_death = { scope = "world", run = function() end } },
})

define.bullet("wrong", {
	on_hit = function(bullet, unit)
		unit:add_buff("wrong", { caster = bullet.caster, period = false })
		unit:add_buff(bullet) -- mistake
	end,
})

define.skill("wrong", {
	timeline = {
		nodes = {
			{
				run = function(timeline)
					timeline.speeed = 2 -- mistake
				end,
			},
		},
	},
})
