-- Teleport bullet: spends 1 ammo on a bullet that speeds up for 3 s and deals 1 attack. Casting again while it flies
-- moves the caster to it, for free. If the caster cannot stand there, the cast is refused and nothing is spent.

local combat = require("../combat")

local function bullet_of(caster: Unit): Bullet?
	for _, bullet in world:bullets("teleport_bullet") do
		if bullet.caster == caster then
			return bullet
		end
	end
	return nil
end

local function jump(timeline: Timeline)
	local caster = timeline.caster
	local bullet = bullet_of(caster)
	world:cue("teleport_out", { position = caster.position })
	caster:force({ kind = "teleport", point = bullet.position })
	world:cue("teleport_in", { unit = caster, point = "feet" })
	bullet:remove()
end

define.skill("teleport", {
	cost = { ammo = 1 },
	cooldown = 4,
	passives = { "teleport_link" },
	data = { refusal = "Cannot stand there" },
	condition = function(cast)
		local bullet = bullet_of(cast.caster)
		return bullet == nil or cast.caster:can_stand(bullet.position)
	end,
	timeline = combat.shot({ action = "fire", args = { bullet = "teleport_bullet" } }),
})

define.buff("teleport_link", {
	on_cast = function(buff, cast)
		if cast.skill == "teleport" and bullet_of(buff.carrier) then
			cast.timeline = "teleport_jump"
			cast.cost.ammo = 0
			cast.cooldown = 0
			cast:ignore("cooldown")
			cast:ignore("busy")
		end
	end,
})

define.timeline("teleport_jump", { busy = false, nodes = { { at = 0, run = jump } } })

define.bullet("teleport_bullet", {
	radius = 0.15,
	speed = 2,
	duration = 3,
	path = { kind = "eased", to = 8, over = 3 },
	on_hit = function(bullet, unit)
		combat.strike(bullet, unit, 1, "mental")
	end,
})
