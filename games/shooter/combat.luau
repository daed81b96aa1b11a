-- Teams and the usual ways to deal damage. Every hit is tagged "direct", "periodic" or "reflected".

local combat = { NEUTRAL = 0, HEROES = 1, MOBS = 2, CORPSE_TIME = 5 }

-- Seconds within which two instants are the same, since a sum of times may be off by a hair.
combat.SLACK = 1e-7

export type Blast = { radius: number, damage: number, crit_chance: number, tags: { string } }

-- The direction from one point to another, or nil if they are the same.
function combat.toward(from: vector, to: vector): vector?
	return if from == to then nil else vector.normalize(to - from)
end

function combat.distance(a: { position: vector }, b: { position: vector }): number
	return vector.magnitude(a.position - b.position)
end

-- The nearest living unit of the other side. Neutral units can be hit, but are nobody's foe.
function combat.nearest_foe(seeker: Unit): Unit?
	local team = if seeker.team == combat.MOBS then combat.HEROES else combat.MOBS
	return world:units({ center = seeker.position, team = team, count = 1 })[1]
end

-- Whether a shot from one unit would reach the other without meeting rock.
function combat.has_clear_shot(from: Unit, to: Unit): boolean
	return world:raycast(from.position, to.position, { radius = 0.15, layer = "air" }) == nil
end

-- A direct hit for a multiple of attack. A bullet or an area strikes with the stats that it was made with.
-- The `buffs` arrive only if it lands.
function combat.strike(striker: Unit | Bullet | Area, target: Unit, ratio: number, channel: string?, buffs: { string }?)
	world:damage({
		source = if striker.kind == "unit" then striker else striker.caster,
		target = target,
		damage = { [channel or "bullet"] = ratio * striker:stat("attack") },
		crit_chance = striker:stat("crit_chance"),
		tags = { "direct" },
		buffs = buffs,
	})
end

-- A blast as plain data, so that it can wait for a fuse after whatever made it is gone.
function combat.blast(maker: Unit | Bullet | Area, radius: number, ratio: number, tag: string?): Blast
	return {
		radius = radius,
		damage = ratio * maker:stat("attack"),
		crit_chance = maker:stat("crit_chance"),
		tags = { "direct", tag },
	}
end

-- Sets off a blast where `at` is. It is credited to `at`, or to its caster, and spares their team.
function combat.explode(at: Unit | Bullet | Area, blast: Blast)
	world:cue("explosion", { position = at.position, data = { scale = blast.radius } })
	world:place("blast", {
		caster = if at.kind == "unit" then at else at.caster,
		position = at.position,
		radius = blast.radius,
		data = blast,
	})
end

define.area("blast", {
	duration = 0,
	touches = "foes",
	touches_bullets = "none",
	blocked_by = "air",
	on_create = function(area)
		for _, unit in area:units() do
			world:damage({
				source = area.caster,
				target = unit,
				damage = { explosion = area.data.damage },
				crit_chance = area.data.crit_chance,
				tags = area.data.tags,
			})
		end
	end,
})

-- The standard shot: a 0.5 s timeline that runs `release`, a node without its time, at 0.1.
function combat.shot(release: { [string]: any }): { [string]: any }
	local node = table.clone(release)
	node.at, node.name = 0.1, "release"
	return {
		duration = 0.5,
		speed_stat = "pace",
		nodes = {
			{ at = 0, action = "animate", args = { animation = "fire" } },
			{ at = 0.1, action = "cue", args = { name = "muzzle_flash", point = "muzzle" } },
			node,
		},
	}
end

return combat
