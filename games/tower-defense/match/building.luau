-- Building, upgrading and selling. A tower needs a free cell of grass, and a trap a free cell of road. Nothing is built
-- under a monster, or within 3 m of where they enter. Selling returns 70% of all that was spent on the building.
local map = require("../map")
local purse = require("./purse")
local towers = require("../units/towers")

local REFUND_PERCENT = 70
local ENTRANCE = 3
local GROUND = { tower = "grass", trap = "road" }

local building = {}

function building.cell_at(point: vector): vector
	return map.cell(math.floor(point.x), math.floor(point.y))
end

function building.at(point: vector): Unit?
	return world:tile_at(point) and world:units({ center = building.cell_at(point), radius = 0.1, tag = "building" })[1]
end

function building.selected(): Unit?
	return world.data.selected and building.at(world.data.selected)
end

-- Why it cannot be built there, money apart, or nil if it can.
function building.objection(id: any, point: vector): string?
	local row, cell = towers.rows[id], building.cell_at(point)
	if not row or row.from then
		return "That cannot be built"
	elseif world:tile_at(point) ~= GROUND[row.kind] then
		return `A {row.kind} needs {GROUND[row.kind]}`
	elseif building.at(cell) then
		return "Something is built there"
	end
	for _, way in map.routes do
		if vector.magnitude(way.points[1] - cell) < ENTRANCE then
			return "Too near an entrance"
		end
	end
	for _, monster in world:units({ center = cell, radius = 0.4, tag = "monster" }) do
		if monster:has_tag("walker") then
			return "A monster is in the way"
		end
	end
	return nil
end

function building.refund(built: Unit): number
	return built.data.spent * REFUND_PERCENT // 100
end

function building.build(id: any, point: vector)
	local objection = building.objection(id, point)
	if objection then
		purse.refuse(objection)
	elseif purse.spend(towers.rows[id].price) then
		local built = towers.spawn(id, building.cell_at(point), towers.rows[id].price)
		world.data.selected = nil
		world:cue("built", { unit = built })
		world:raise("built", { unit = built })
	end
end

-- With no id it takes the first branch. The new tower is as hurt as the old one was.
function building.upgrade(id: any, point: vector)
	local old = building.at(point)
	if not old then
		return purse.refuse("Nothing is built there")
	end
	local row = towers.rows[id or towers.upgrades[old.id][1]]
	if not row or row.from ~= old.id then
		purse.refuse("There is no such upgrade")
	elseif purse.spend(row.price) then
		local new = towers.spawn(row.id, old.position, old.data.spent + row.price)
		new.hp *= old.hp / old:stat("max_hp")
		old:remove()
		world:cue("upgraded", { unit = new })
		world:raise("upgraded", { unit = new })
	end
end

function building.sell(point: vector)
	local built = building.at(point)
	if not built then
		return purse.refuse("Nothing is built there")
	end
	purse.earn(building.refund(built), built.position)
	world:cue("sold", { position = built.position })
	world:raise("sold", { unit = built })
	built:remove()
end

return building
