-- A monster is a row. One with no `sight` never leaves its route, and one that `flies` has a route of its own.
-- It takes `siege` off the base if it gets there, pays its `bounty` if it is killed, and may split when it dies.
local buffs = require("../buffs/rows")
local cells = require("../cells")
local fighter = require("./fighter")
local game = require("../game")
local looks = require("../looks/monsters")
local skills = require("../skills")

local COLUMNS = fighter.columns({
	health = "number",
	speed = "number",
	sight = "number?",
	radius = "number?",
	flies = "boolean?",
	siege = "number",
	bounty = "integer",
	buffs = "buff[]?",
	skills = "skill[]?",
	splits_into = "string?",
	splits = "integer?",
	figure = "string?",
})

local monsters = { rows = {}, list = {} }

-- `health` multiplies the row's.
function monsters.spawn(id: string, position: vector, road: any, health: number?): Unit
	return world:spawn(id, {
		team = game.MONSTERS,
		position = position,
		stats = { max_hp = monsters.rows[id].health * (health or 1) },
		data = { road = road },
	})
end

-- The pieces are as much stronger than their row as the whole was, and go on from where it had got to.
define.buff("splitting", {
	on_death = function(buff)
		local whole = buff.carrier
		local row, progress = monsters.rows[whole.id], whole.data.route
		for index = 1, row.splits do
			local piece =
				monsters.spawn(row.splits_into, whole.position, whole.data.road, whole:base_stat("max_hp") / row.health)
			piece.data.route = progress and table.clone(progress)
			local angle = 2 * math.pi * index / row.splits
			piece:force({ direction = vector.create(math.cos(angle), math.sin(angle)), distance = 0.5, duration = 0.2 })
		end
		world:cue("split", { position = whole.position })
	end,
})

function monsters.load(path: string)
	local rows = sheet(path, { columns = COLUMNS })
	for _, row in rows do
		monsters.rows[row.id] = row
		table.insert(monsters.list, row)
	end
	for _, row in rows do
		local model = {
			tags = { "monster", "fighter", if row.flies then "flyer" else "walker" },
			controller = "monster",
			radius = row.radius or 0.4,
			-- Any monster fits through a gap of one cell.
			body_radius = 0.25,
			layer = if row.flies then "air" else "ground",
			spacing = if row.flies then 0 else 0.5,
			corpse_time = 3,
			buffs = table.clone(row.buffs or {}),
			skills = table.clone(row.skills or {}),
		}
		if row.sight then
			table.insert(model.buffs, "grudges")
		end
		for _, id in model.skills do
			if skills.rows[id] and skills.rows[id].cooldown then
				table.insert(model.tags, "caster")
			end
		end
		if row.splits_into then
			cells.choose(row, "splits_into", monsters.rows)
			cells.need(row, "splits")
			table.insert(model.buffs, "splitting")
		end
		fighter.define(row, model)
		looks.define(row, buffs.rows, skills.rows)
	end
end

monsters.load("../sheets/monsters.csv")

return monsters
