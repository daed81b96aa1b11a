-- Still bubble: for 4 s time stops inside the bubble for every unit and bullet but you and yours.
define.skill("still_bubble", {
	tags = { "spell" },
	cooldown = 6,
	timeline = { nodes = { { action = "place", args = { area = "still_bubble" } } } },
})

-- Asked afresh on each entry and exit, because another bubble may still hold it.
local function settle(_: Area, thing: Unit | Bullet)
	local is_held = false
	for _, bubble in world:areas("still_bubble") do
		is_held = is_held or bubble:holds(thing)
	end
	if thing.exists then
		thing.time_scale = if is_held then 0 else 1
	end
end

define.area("still_bubble", {
	radius = 3,
	duration = 4,
	filter = function(area, unit)
		return unit ~= area.caster
	end,
	bullet_filter = function(area, bullet)
		return bullet.caster ~= area.caster
	end,
	on_enter = settle,
	on_leave = settle,
	on_bullet_enter = settle,
	on_bullet_leave = settle,
})
