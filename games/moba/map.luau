-- One lane from west to east, with a bridge in the middle and woods on both sides. The east is the west turned about.

local v = vector.create

local TILES = {
	["."] = { id = "grass" },
	["="] = { id = "road" },
	["_"] = { id = "paving" },
	["-"] = { id = "bridge" },
	["~"] = { id = "ford" },
	[";"] = { id = "brush", sight = "brush" },
	T = { id = "tree", blocks = { "ground" }, sight = "wall" },
}

local WEST = {
	"TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT",
	"TTTTTTTTTTTTTTTTTTTTTTTTT....TTTT.~~",
	"TTTTTTTTTTTTTTTTTT........;;;.....~~",
	"TTTTTTTTTTTTTT......TTT...;;;.....~~",
	"TTTT_______TT..;;..TTTTT......TT..~~",
	"TT__________...;;...TTT......;;;;.~~",
	"T____________................;;;;.~~",
	"T____________====================---",
	"T____________====================---",
	"T____________====================---",
	"T____________====================---",
	"T____________====================---",
	"T____________====================---",
	"T____________.........;;;.........~~",
	"TT__________....TTT...;;;..TT...;;~~",
	"TTTT_______TT...TTTT......TTTT..;;~~",
	"TTTTTTTTTTTTTT.............TT...;;~~",
	"TTTTTTTTTTTTTTTT.....TT...........~~",
	"TTTTTTTTTTTTTTTTTTTTTTTTT.....TTT.~~",
	"TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT",
}

local legend, rows = {}, {}
for character, tile in TILES do
	define.tile(tile.id, { blocks = tile.blocks, sight = tile.sight })
	legend[character] = tile.id
end
for y, row in WEST do
	rows[y] = row .. string.reverse(WEST[#WEST + 1 - y])
end

local map = {
	layout = { legend = legend, rows = rows },
	size = v(#rows[1], #rows),
	-- These places are team 1's. `map.place` gives either team's.
	FOUNTAIN = v(3.5, 10),
	BEACON = v(9.5, 10),
	GATE = v(12, 10),
	-- Outermost first.
	TOWERS = { v(24.5, 8.6), v(16.5, 11.4) },
	-- Where bots plant wards.
	LOOKOUTS = { v(31, 6), v(41, 14), v(39, 5) },
}

function map.place(team: number, point: vector): vector
	return if team == 1 then point else map.size - point
end

--- Along the lane, toward the team's foes.
function map.forward(team: number): vector
	return v(if team == 1 then 1 else -1, 0)
end

--- Metres from the team's own end of the map.
function map.progress(team: number, point: vector): number
	return map.place(team, point).x
end

return map
