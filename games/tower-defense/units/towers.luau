-- A tower or a trap is a row. One with `from` is an upgrade of that row, and the others can be built.
-- A tower stands on grass, mends itself slowly and can be destroyed. A trap lies on the road, where nothing can harm
-- it, and is gone after its `uses`.
local cells = require("../cells")
local fighter = require("./fighter")
local game = require("../game")
local looks = require("../looks/towers")
local tree = require("@fracas/tree")

local COLUMNS = fighter.columns({
	kind = "tower|trap",
	from = "string?",
	price = "integer",
	shot = fighter.SHOT,
	aim = "nearest|strongest|fresh?",
	uses = "integer?",
})

-- Only this many of the nearest are weighed, so that a crowd costs no more.
local CANDIDATES = 8

local towers = { rows = {}, list = {}, buildable = {}, upgrades = {} }

-- What the `aim` column means.
local AIMS = {}

function AIMS.nearest(tower: Unit): Unit?
	local target = tower.target
	return if fighter.reaches(tower, target) then target else fighter.foes(tower, tower:stat("range"), 1)[1]
end

function AIMS.strongest(tower: Unit): Unit?
	local best = nil
	for _, foe in fighter.foes(tower, tower:stat("range"), CANDIDATES) do
		best = if best and best.hp >= foe.hp then best else foe
	end
	return best
end

-- One who lacks the first buff that it gives, if there is one.
function AIMS.fresh(tower: Unit): Unit?
	local buff = towers.rows[tower.id].gives[1]
	local foes = fighter.foes(tower, tower:stat("range"), CANDIDATES)
	for _, foe in foes do
		if not foe:buff(buff) then
			return foe
		end
	end
	return foes[1]
end

local function pick_target(tower: Unit): boolean
	tower.target = AIMS[towers.rows[tower.id].aim or "nearest"](tower)
	return tower.target ~= nil
end

local attack = tree.action("attack", function(tower)
	fighter.strike(tower)
	return "running"
end)

local watch = tree.action("watch", function()
	return "running"
end)

define.controller("tower", {
	period = 0.2,
	think = tree.new("tower", tree.selector({ tree.interrupt(pick_target, attack), watch })),
})

local KINDS = {}

function KINDS.tower(): { [string]: any }
	return {
		tags = { "building", "tower", "fighter", "walker" },
		stats = { regen = 3, menace = 0.3 },
		corpse_time = 2,
	}
end

function KINDS.trap(): { [string]: any }
	return { tags = { "building", "trap" }, stats = { menace = 0 }, buffs = { "untouchable" } }
end

define.buff("untouchable", { immune = { "bullets", "areas", "damage", "forces" } })

function towers.spawn(id: string, position: vector, spent: number): Unit
	local data = { spent = spent, uses = towers.rows[id].uses }
	return world:spawn(id, { team = game.DEFENDERS, position = position, data = data })
end

function towers.load(path: string)
	local rows = sheet(path, { columns = COLUMNS })
	for _, row in rows do
		towers.rows[row.id], towers.upgrades[row.id] = row, {}
		table.insert(towers.list, row)
	end
	for _, row in rows do
		if row.aim == "fresh" then
			cells.need(row, "gives")
		end
		table.insert(if row.from then cells.choose(row, "from", towers.upgrades) else towers.buildable, row.id)
		local model = KINDS[row.kind]()
		model.controller, model.radius = "tower", 0.45
		fighter.define(row, model)
		looks.define(row, towers.rows)
	end
end

towers.load("../sheets/towers.csv")

return towers
