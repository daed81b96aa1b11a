-- A caster at the origin, facing along x, and targets so small that only their centres count.

define.game({
	stats = { max_hp = 1000, attack = 10, magic = 30, speed = 2 },
	resources = { mana = { max = 100 }, rage = { max = 50 } },
})
define.unit("figure", { radius = 0.05 })
define.buff("stun", { duration = 0.1, forbids = { "cast" } })
define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })

local stage = {}

function stage.caster(...: string): Unit
	return world:spawn("figure", { team = 1, skills = { ... } })
end

function stage.foe(x: number, y: number): Unit
	return world:spawn("figure", { team = 2, position = vector.create(x, y) })
end

--- The health that each unit has lost.
function stage.lost(...: Unit): { number }
	local lost = {}
	for index, unit in { ... } do
		lost[index] = 1000 - unit.hp
	end
	return lost
end

function stage.casts(): { string }
	local ids = {}
	for index, event in world:events("cast") do
		ids[index] = event.name
	end
	return ids
end

return stage
