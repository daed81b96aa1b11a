-- Shores, lilies, mushrooms and moss. A tile's look cannot see its neighbours, so a HUD draws these on the ground.

local map = require("../map")
local paint = require("./paint")
local sketch = require("@fracas/shapes")

local v = vector.create

local SIDES = { v(1, 0), v(0, 1), v(-1, 0), v(0, -1) }
local FOAM, BEVEL = "#4b9cc4", 0.28
-- The top of a rock is drawn this far up the screen.
local ROCK_TOP = v(0, -0.27)

-- From 0 to 1, and always the same for a cell. A HUD may not draw random numbers.
local function noise(cell: vector, salt: number): number
	return math.sin(cell.x * 127.1 + cell.y * 311.7 + salt * 74.7) * 43758.5453 % 1
end

local function add_shore(shapes: paint.Shapes, cell: vector)
	-- A rock in front hides the near part of the cell.
	local limit = cell + v(1, 0.5) + (if world:tile_at(cell + v(0, 1)) == "rock" then ROCK_TOP else vector.zero)
	for index, side in SIDES do
		if world:tile_at(cell + side) == "grass" then
			local along = SIDES[index % 4 + 1]
			local turns_before = world:tile_at(cell - along) == "grass"
			local turns_after = world:tile_at(cell + along) == "grass"
			local from = cell + side / 2 - along * (if turns_before then 0.5 - BEVEL else 0.5)
			local to = cell + side / 2 + along * (if turns_after then 0.5 - BEVEL else 0.5)
			from, to = vector.min(from, limit), vector.min(to, limit)
			table.insert(
				shapes,
				{ shape = "line", at = from - side * 0.08, to = to - side * 0.08, color = "#4b9cc428", width = 0.16 }
			)
			table.insert(shapes, sketch.line(from.x, from.y, to.x, to.y, FOAM, 0.04))
			if turns_after then
				local corner = cell + (side + along) / 2
				local beyond = corner - side * BEVEL
				table.insert(shapes, { shape = "polygon", points = { to, corner, beyond }, color = paint.GRASS })
				table.insert(shapes, sketch.line(to.x, to.y, beyond.x, beyond.y, FOAM, 0.04))
			end
		end
	end
end

local DECORATE = {}

function DECORATE.water(shapes: paint.Shapes, cell: vector, luck: number, spot: vector)
	add_shore(shapes, cell)
	if luck < 0.2 then
		local pad = { shape = "sector", at = spot, radius = 0.18, angle = 310, turn = luck * 5000, color = "#2b7560" }
		table.insert(shapes, pad)
	end
end

function DECORATE.grass(shapes: paint.Shapes, cell: vector, luck: number, spot: vector)
	if world:tile_at(cell + v(0, 1)) == "rock" then
		return
	elseif luck < 0.035 then
		table.insert(shapes, sketch.disc(spot.x, spot.y, 0.06, "#58c9b470", { glow = 0.2 }))
		table.insert(shapes, sketch.disc(spot.x + 0.15, spot.y + 0.08, 0.04, "#58c9b4a0"))
	elseif luck < 0.13 then
		table.insert(shapes, { at = spot, size = v(0.24, 0.15), color = "#2c4449" })
		table.insert(shapes, sketch.disc(spot.x + 0.2, spot.y + 0.1, 0.05, "#2c4449"))
	end
end

function DECORATE.rock(shapes: paint.Shapes, cell: vector, luck: number, spot: vector)
	local top = spot + ROCK_TOP
	if luck < 0.3 then
		table.insert(shapes, { at = top, size = v(0.42, 0.28), color = "#35665c" })
		table.insert(shapes, sketch.disc(top.x + 0.12, top.y + 0.12, 0.1, "#3e7868"))
	elseif luck < 0.6 then
		table.insert(
			shapes,
			{ shape = "line", at = cell + ROCK_TOP + v(0.1, -0.36), to = top, color = "#242d40", width = 0.03 }
		)
		table.insert(shapes, { shape = "line", at = top, to = top + v(0.14, 0.12), color = "#242d40", width = 0.03 })
	end
end

define.hud("scenery", function()
	local shapes = {}
	for row = 1, map.HEIGHT do
		for column = 1, map.WIDTH do
			local cell = v(column - 0.5, row - 0.5)
			local decorate = DECORATE[world:tile_at(cell)]
			if decorate then
				decorate(shapes, cell, noise(cell, 1), cell + v(noise(cell, 2) - 0.5, noise(cell, 3) - 0.5) * 0.4)
			end
		end
	end
	return { ground = shapes }
end)
