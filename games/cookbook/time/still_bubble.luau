-- Still bubble: for 4 s time stops inside the bubble for every unit and bullet but you and yours.
define.skill("still_bubble", {
	tags = { "spell" },
	cooldown = 6,
	timeline = { nodes = { { action = "place", args = { area = "still_bubble" } } } },
})

define.area("still_bubble", {
	radius = 3,
	duration = 4,
	member_time_scale = 0,
	filter = function(area, unit)
		return unit ~= area.caster
	end,
	bullet_filter = function(area, bullet)
		return bullet.caster ~= area.caster
	end,
})
