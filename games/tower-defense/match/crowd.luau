-- Two scenarios for measuring how the cost of a tick grows: 200 monsters with 20 towers, and 2,000 with 200.
-- Both are made of equal plots, in each of which 40 monsters circle 4 towers and fight them. Nobody can die.
local game = require("../game")
local map = require("../map")
local monsters = require("../units/monsters")
local route = require("@fracas/route")

local PLOT = 24
local PLOTS_ACROSS = 5
local MONSTERS_A_SIDE = 10
local HEALTH = 1e9
local RING = { map.cell(6, 6), map.cell(17, 6), map.cell(17, 17), map.cell(6, 17) }
local SITES = { map.cell(9, 9), map.cell(14, 9), map.cell(14, 14), map.cell(9, 14) }
local TOWERS = { "rock", "machine_gun", "tranquilliser", "tar", "flame", "gate" }
local MONSTERS = {
	"melee",
	"archer",
	"swift",
	"bomber",
	"giant",
	"healer",
	"aura_bearer",
	"elite",
	"flyer",
	"splitter",
	"avenger",
	"tough",
	"plague_bird",
}

local function fill_plot(column: number, row: number)
	local corner, points = vector.create(column * PLOT, row * PLOT), {}
	for side, point in RING do
		points[side] = corner + point
	end
	local ring = route.new({ points = points, loop = true, reach = 0.8 })
	for side, from in points do
		local id = TOWERS[(column * #SITES + side) % #TOWERS + 1]
		-- Regeneration must keep up with the plague, which takes a share.
		local stats = { max_hp = HEALTH, regen = HEALTH }
		world:spawn(id, { team = game.DEFENDERS, position = corner + SITES[side], stats = stats })
		local ahead = side % #points + 1
		for place = 1, MONSTERS_A_SIDE do
			local kind = MONSTERS[(side * MONSTERS_A_SIDE + place) % #MONSTERS + 1]
			local position = from + (points[ahead] - from) * ((place - 1) / MONSTERS_A_SIDE)
			route.start(monsters.spawn(kind, position, ring, HEALTH / monsters.rows[kind].health), ahead)
		end
	end
end

for id, rows in { crowd_small = 1, crowd_large = 10 } do
	define.scenario(id, {
		time_limit = 120,
		on_start = function()
			local cells = table.create(rows * PLOT, string.rep(".", PLOTS_ACROSS * PLOT))
			world:set_map({ rows = cells, legend = map.layout.legend })
			for row = 0, rows - 1 do
				for column = 0, PLOTS_ACROSS - 1 do
					fill_plot(column, row)
				end
			end
		end,
	})
end
