local map = require("./map")

local function count_tiles(): { [string]: number }
	local counts = { grass = 0, water = 0, rock = 0 }
	for x = 1.5, map.WIDTH - 1.5 do
		for y = 1.5, map.HEIGHT - 1.5 do
			counts[world:tile_at(vector.create(x, y))] += 1
		end
	end
	return counts
end

test("on twelve maps in a row, the widest mob can walk to all the grass", function()
	local sizes = {}
	for _ = 1, 12 do
		map.generate()
		for _, point in map.grass() do
			assert(world:route(map.START, point, { radius = 0.45 }), `no way to {point}`)
		end
		local counts = count_tiles()
		assert(counts.grass > 300 and counts.water > 15 and counts.rock > 10, "a map lacks a kind of tile")
		sizes[#map.grass()] = true
	end
	assert(next(sizes, (next(sizes))), "every map is the same")
end)

test("water blocks the ground layer, and rock blocks both", function()
	world:set_map({ rows = { ".~#" }, legend = map.LEGEND })
	local function fits(x: number, layer: string): boolean
		return world:can_stand(vector.create(x, 0.5), { radius = 0.3, layer = layer })
	end
	expect.equal({ fits(0.5, "ground"), fits(1.5, "ground"), fits(2.5, "ground") }, { true, false, false })
	expect.equal({ fits(0.5, "air"), fits(1.5, "air"), fits(2.5, "air") }, { true, true, false })
end)
