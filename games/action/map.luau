-- The arena's plan, in cells of 1 m. The ground that can be reached starts at (0, 0); the rim and the sea are scenery.

local FLOOR = 3
local SEA = 12

define.tile("gap", { height = 0, tags = { "gap" } })
define.tile("platform", { height = FLOOR + 1.2 })
define.tile("tower", { height = FLOOR + 2.4 })
for _, id in { "floor", "worn", "path" } do
	define.tile(id, { height = FLOOR })
end
for _, id in { "rim", "brazier", "sea" } do
	define.tile(id, { blocks = { "ground", "air" } })
end

local ISLANDS = {
	"--B---B---B---B---B~~~~~--B---B-",
	"-..,,..............     ..,,...-",
	"-....,.,.====###...     .......-",
	"B........====###...     ...===.B",
	"-........====###...     ...===.-",
	"-........,.....,...     .,.===.-",
	"-.....,...,.,.,....     ..,..,.-",
	"-..,.,...........,.     .,.....-",
	"B++++++++++++++++++     +++++++B",
	"-++++++++++++++++++     +++++++-",
	"-...,..,,.,........     .......-",
	"-,,.,..,...........     ...,...-",
	"-,........,.,...,..     ...,...-",
	"B,..====.....  ,,,.     ...,...B",
	"-...====.....  ....     .......-",
	"-.,.====...,,  ...,     ......,-",
	"-...,........  ....     ,......-",
	"--B---B---B--~~---B~~~~~--B---B-",
}

local rows, margin = {}, string.rep("~", SEA)
for y = 1 - SEA, #ISLANDS + SEA do
	table.insert(rows, margin .. (ISLANDS[y] or string.rep("~", #ISLANDS[1])) .. margin)
end

local legend = {
	[" "] = "gap",
	["."] = "floor",
	[","] = "worn",
	["+"] = "path",
	["="] = "platform",
	["#"] = "tower",
	["-"] = "rim",
	B = "brazier",
	["~"] = "sea",
}

return { FLOOR = FLOOR, layout = { rows = rows, legend = legend, origin = vector.create(-1 - SEA, -1 - SEA) } }
