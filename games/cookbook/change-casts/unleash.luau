-- Unleash: each attack that lands gives 10 rage. With 20 or more, spend it all to deal 2 damage for each point.
define.skill("unleash", {
	cost = { rage = 20 },
	passives = { "unleash" },
	target = { touches = "foes" },
	timeline = { nodes = { { name = "blow", action = "damage", args = { damage = 0 } } } },
})

define.buff("unleash", {
	after_hit = function(buff, hit)
		if hit:has_tag("attack") and not hit.missed then
			buff.carrier:set_resource("rage", buff.carrier:resource("rage") + 10)
		end
	end,
	on_cast = function(buff, cast)
		local blow = cast.skill == "unleash" and cast.timeline:node("blow")
		if blow then
			cast.cost.rage = math.max(cast.cost.rage, buff.carrier:resource("rage"))
			blow.args.damage = 2 * cast.cost.rage
		end
	end,
})
