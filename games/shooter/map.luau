-- The generated map: ponds and boulders on grass, walled with rock. Any grass can be walked to from any other.

define.tile("grass", {})
define.tile("water", { blocks = { "ground" } })
define.tile("rock", { blocks = { "ground", "air" } })

local GRASS, WATER, ROCK = ".", "~", "#"
local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }
local PATCHES = {
	{ symbol = WATER, count = 7, steps = 16 },
	{ symbol = ROCK, count = 10, steps = 5 },
}
-- Cells each way from the start that no patch may cover.
local CLEARING = 2

local WIDTH, HEIGHT = 29, 19
local START_COLUMN, START_ROW = (WIDTH + 1) // 2, (HEIGHT + 1) // 2

type Cells = { { string } }

local function middle_of(column: number, row: number): vector
	return vector.create(column - 0.5, row - 0.5)
end

local map = {
	WIDTH = WIDTH,
	HEIGHT = HEIGHT,
	START = middle_of(START_COLUMN, START_ROW),
	LEGEND = { [GRASS] = "grass", [WATER] = "water", [ROCK] = "rock" },
}

local function roll(low: number, high: number): number
	return low + math.floor(world:random("map") * (high - low + 1))
end

local function filled(symbol: string): Cells
	local cells = {}
	for row = 1, HEIGHT do
		cells[row] = table.create(WIDTH, symbol)
	end
	return cells
end

local function paint_patch(cells: Cells, symbol: string, steps: number)
	local column, row = roll(2, WIDTH - 1), roll(2, HEIGHT - 1)
	for _ = 1, steps do
		if math.abs(column - START_COLUMN) > CLEARING or math.abs(row - START_ROW) > CLEARING then
			cells[row][column] = symbol
		end
		local step = STEPS[roll(1, #STEPS)]
		column, row = math.clamp(column + step[1], 2, WIDTH - 1), math.clamp(row + step[2], 2, HEIGHT - 1)
	end
end

-- Floods out from the start, over water too, so that no flyer can be shut in either.
local function keep_reachable(cells: Cells): Cells
	local kept = filled(ROCK)
	local frontier = { { START_COLUMN, START_ROW } }
	kept[START_ROW][START_COLUMN] = GRASS
	while #frontier > 0 do
		local from = table.remove(frontier)
		local is_wet = kept[from[2]][from[1]] == WATER
		for _, step in STEPS do
			local column, row = from[1] + step[1], from[2] + step[2]
			local is_inside = column > 1 and column < WIDTH and row > 1 and row < HEIGHT
			if is_inside and cells[row][column] ~= ROCK then
				-- Grass that is reached only across water is an island, and is sunk.
				local symbol = if is_wet then WATER else cells[row][column]
				if kept[row][column] ~= GRASS and kept[row][column] ~= symbol then
					kept[row][column] = symbol
					table.insert(frontier, { column, row })
				end
			end
		end
	end
	return kept
end

-- Replaces the world's map with a new one.
function map.generate()
	local cells = filled(GRASS)
	for _, patch in PATCHES do
		for _ = 1, patch.count do
			paint_patch(cells, patch.symbol, patch.steps)
		end
	end
	local rows = {}
	for row, symbols in keep_reachable(cells) do
		rows[row] = table.concat(symbols)
	end
	world:set_map({ rows = rows, legend = map.LEGEND })
end

-- The middle of every cell of grass.
function map.grass(): { vector }
	local points = {}
	for row = 1, HEIGHT do
		for column = 1, WIDTH do
			if world:tile_at(middle_of(column, row)) == "grass" then
				table.insert(points, middle_of(column, row))
			end
		end
	end
	return points
end

return map
