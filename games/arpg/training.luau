-- What the tests stand on: the hero at the origin of an open floor, and monsters that do not think.

local hero = require("./hero/hero")

local training = {}

function training.hero(): Unit
	return hero.spawn(vector.zero)
end

--- A monster with 1,000 health that stands still. It has no defence unless given some.
function training.dummy(x: number, y: number, kind: string?, defence: number?): Unit
	return world:spawn(kind or "ghoul", {
		team = 2,
		position = vector.create(x, y),
		stats = { max_hp = 1000, defence = defence or 0 },
		controller = false,
		spacing = 0,
	})
end

--- Presses a skill's key with the cursor at a place, and lets time pass.
function training.press(id: string, x: number, y: number, seconds: number)
	world:set_input(1, "aim", vector.create(x, y))
	world:press(1, id)
	world:run(seconds)
end

--- The health that each unit lacks.
function training.lost(...: Unit): { number }
	local lost = {}
	for index, unit in { ... } do
		lost[index] = unit:stat("max_hp") - unit.hp
	end
	return lost
end

function training.casts(): { string }
	local ids = {}
	for index, event in world:events("cast") do
		ids[index] = event.name
	end
	return ids
end

return training
