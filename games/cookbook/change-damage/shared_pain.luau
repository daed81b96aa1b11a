-- Shared pain: link the target and up to three other foes within 4 m of it for 8 s. Damage to one is split evenly
-- among them all.
local link = { action = "add_buff", args = { buff = "shared_pain" } }

define.skill("shared_pain", {
	tags = { "spell" },
	cooldown = 8,
	timeline = { nodes = { { action = "select", args = { at = "target", radius = 4, count = 4, apply = { link } } } } },
})

define.buff("shared_pain", {
	tags = { "debuff", "linked" },
	duration = 8,
	on_absorb = function(buff, hit)
		local others = {}
		for _, unit in world:units({ tag = "linked", except = buff.carrier }) do
			if buff.caster and #unit:buffs({ id = buff.id, caster = buff.caster }) > 0 then
				table.insert(others, unit)
			end
		end
		hit:scale(1 / (#others + 1))
		-- Skipping `on_absorb` keeps a share from being shared again.
		local skip = { "on_hit", "on_hurt", "formula", "on_absorb" }
		for _, unit in others do
			world:damage({ source = hit.source, target = unit, damage = hit.damage, tags = { "shared" }, skip = skip })
		end
	end,
})
