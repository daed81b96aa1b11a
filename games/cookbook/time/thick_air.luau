-- Thick air: for 6 s enemy bullets in the field fly at a quarter of their speed. They lose no range.
define.skill("thick_air", {
	tags = { "spell" },
	cooldown = 3,
	timeline = { nodes = { { action = "place", args = { area = "thick_air" } } } },
})

define.area("thick_air", {
	radius = 2.5,
	duration = 6,
	touches = "none",
	touches_bullets = "foes",
	member_time_scale = 0.25,
})
