-- Meteor: after 2 s a meteor deals 80 fire damage to foes within 2 m of the spot. With the talent it falls in half the
-- time.
define.skill("meteor", {
	tags = { "spell" },
	cooldown = 2,
	timeline = { nodes = { { name = "call", action = "place", args = { area = "meteor", duration = 2 } } } },
})

define.area("meteor", {
	radius = 2,
	touches = "foes",
	on_remove = function(area, reason)
		if reason == "expired" then
			world:cue("blast", { position = area.position, data = { radius = area.radius } })
			for _, unit in area:units() do
				world:damage({ source = area.caster, target = unit, damage = { fire = 80 } })
			end
		end
	end,
})

define.buff("swift_meteor", {
	merge = "carrier",
	on_cast = function(_, cast)
		-- Another buff may have swapped the timeline.
		local call = cast.skill == "meteor" and cast.timeline:node("call")
		if call then
			call.args.duration /= 2
		end
	end,
})
