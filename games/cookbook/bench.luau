-- What the tests share: units with 1,000 health that stand still and do nothing unasked.
local bench = {}

define.unit("volunteer", { stats = { max_hp = 1000 }, skills = { "attack" } })

-- Cancels the next hit as late as it can, when other buffs have already seen it.
define.buff("test_parry", {
	priority = 1000,
	on_absorb = function(buff, hit)
		hit:cancel()
		buff:remove()
	end,
})

define.buff("test_shield", {
	on_absorb = function(_, hit)
		hit:absorb(100)
	end,
})

function bench.unit(team: number, x: number, y: number?, request: { [string]: any }?): Unit
	local spawn = table.clone(request or {})
	spawn.team, spawn.position = team, vector.create(x, y or 0)
	return world:spawn("volunteer", spawn)
end

-- A hero at the origin who knows the skill, and a foe 5 m along x.
function bench.duel(skill: string): (Unit, Unit)
	local hero = bench.unit(1, 0)
	hero:learn(skill)
	return hero, bench.unit(2, 5)
end

function bench.strike(source: Unit?, target: Unit, damage: number)
	world:damage({ source = source, target = target, damage = damage, tags = { "attack" } })
end

function bench.miss(source: Unit?, target: Unit)
	world:damage({ source = source, target = target, damage = 10, tags = { "attack" }, hit_chance = 0 })
end

function bench.lost(unit: Unit): number
	return unit:stat("max_hp") - unit.hp
end

-- Open floor with a wall across it at this x.
function bench.wall_at(x: number)
	local rows = table.create(60, string.rep(".", 60))
	world:set_map({ rows = rows, legend = { ["."] = "floor" }, origin = vector.create(x - 60, -30) })
end

return bench
