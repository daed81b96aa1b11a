-- Every melee attack is a "strike": a shape with a height that hits each foe in it. Its timeline gives the shape and,
-- in `data`, the damage and what the blow does (see reactions.luau).

define.area("strike", {
	touches = "foes",
	touches_bullets = "none",
	height_reach = 1,
	duration = 0.06,
	data = { damage = 0 },
	on_enter = function(area, unit)
		world:damage({
			source = area.caster,
			target = unit,
			damage = area.data.damage,
			-- A lunge may carry the attacker past its target, and the blow must still come from the front.
			direction = if area.shape == "circle" then nil else area.direction,
			tags = { "melee" },
			data = area.data,
		})
	end,
})
