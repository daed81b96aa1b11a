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
		if hit:has_tag("shared") or hit:total() == 0 then
			return
		end
		local others = {}
		for _, unit in world:units({ tag = "linked", except = buff.carrier }) do
			if buff.caster and #unit:buffs({ id = buff.id, caster = buff.caster }) > 0 then
				table.insert(others, unit)
			end
		end
		hit:scale(1 / (#others + 1))
		hit.data[buff] = { others = others, damage = table.clone(hit.damage) }
	end,
	-- Only now is it certain that the hit was not cancelled.
	after_hurt = function(buff, hit)
		local cut, skip = hit.data[buff], { "on_hit", "on_hurt", "formula" }
		for _, unit in if cut then cut.others else {} do
			world:damage({ source = hit.source, target = unit, damage = cut.damage, tags = { "shared" }, skip = skip })
		end
	end,
})
