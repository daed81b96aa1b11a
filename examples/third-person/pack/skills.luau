-- Slash: each swing within a second of the last is stronger, and the third throws foes back.
define.skill("slash", {
	timeline = {
		duration = 0.3,
		nodes = {
			{ at = 0, action = "add_buff", args = { buff = "combo" } },
			{ at = 0.1, action = "place", args = { area = "swing", at = "here", follow = "caster" } },
		},
	},
})
define.buff("combo", { duration = 1, max_stacks = 3, refresh = "reset" })
define.area("swing", {
	shape = "sector",
	radius = 2,
	angle = 130,
	duration = 0.15,
	touches = "foes",
	on_create = function(swing: Area)
		local combo = swing.caster and swing.caster:buff("combo")
		swing.data.step = if combo then combo.stacks else 1
		if combo and combo.stacks == 3 then
			combo:remove()
		end
	end,
	on_enter = function(swing: Area, foe: Unit)
		world:damage({ source = swing.caster, target = foe, damage = 10 * swing.data.step * swing:stat("power") })
		if swing.data.step == 3 then
			foe:force({ kind = "knockback", direction = swing.direction, distance = 2, duration = 0.2 })
		end
	end,
})

-- Shot: three times the damage to the head, which the game's own hitboxes tell from the body.
define.skill("shot", { cooldown = 0.5, timeline = { nodes = { { action = "fire", args = { bullet = "shot" } } } } })
define.bullet("shot", {
	speed = 45,
	radius = 0.06,
	duration = 1.5,
	host_contacts = true,
	on_hit = function(shot: Bullet, foe: Unit, part: string?)
		local damage = if part == "head" then 60 else 20
		world:damage({ source = shot.caster, target = foe, damage = damage * shot:stat("power") })
	end,
})

-- Grenade: it bounces for two seconds, and bursts. The game's inventory counts them.
define.question("grenades_left", {
	gives = "number",
	fallback = function(): number
		return 1
	end,
})
define.skill("grenade", {
	cooldown = 3,
	condition = function(): boolean
		return world:ask("grenades_left") > 0
	end,
	timeline = { nodes = { { action = "throw" } } },
})
define.action("throw", function(timeline: Timeline)
	world:fire("grenade", { caster = timeline.caster, direction = timeline.direction + vector.create(0, 0, 0.5) })
end)
define.bullet("grenade", {
	speed = 11,
	radius = 0.15,
	duration = 2,
	touches = "none",
	gravity_scale = 1,
	wall = "bounce",
	bounciness = 0.55,
	on_wall = { { action = "cue", args = { name = "bounce" } } },
	on_remove = { { action = "place", args = { area = "blast", at = "here" } } },
})
define.area("blast", {
	radius = 3.5,
	duration = 0.15,
	touches = "foes",
	blocked_by = "air",
	on_enter = {
		{ action = "damage", args = { damage = 50, from = "power" } },
		{ action = "move", args = { heading = "away", distance = 2, duration = 0.2 } },
	},
})

-- Dash: five metres, and nothing hurts on the way.
define.skill("dash", {
	cooldown = 1.5,
	charges = 2,
	timeline = {
		duration = 0.2,
		immune = { "damage" },
		nodes = { { action = "move", args = { distance = 5, duration = 0.2 } } },
	},
})

-- Shove: throws those in front four metres, and off whatever they stand on.
define.skill("shove", {
	cooldown = 2,
	timeline = { nodes = { { action = "place", args = { area = "shove", at = "here" } } } },
})
define.area("shove", {
	shape = "sector",
	radius = 2.5,
	angle = 100,
	duration = 0.1,
	touches = "foes",
	on_enter = {
		{ action = "damage", args = { damage = 5, buffs = { "reeling" } } },
		{ action = "move", args = { distance = 4, duration = 0.25 } },
	},
})
define.buff("reeling", { duration = 1.2, forbids = { "move", "cast" } })
