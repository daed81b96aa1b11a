-- Drives the fighter as a player would, for the tests beside each move.

local arena = require("./arena")

local drive = {
	FLOOR = arena.FLOOR,
	RIGHT = vector.create(1, 0),
	LEFT = vector.create(-1, 0),
	UP = vector.create(0, -1),
}

-- Starts the practice match, with the fighter facing right at (5, 8) or at `position`.
function drive.start(position: vector?): Unit
	world:start("practice")
	local fighter = world.data.fighter
	fighter.position = position or fighter.position
	world:step()
	return fighter
end

-- Puts a unit of the other team at an offset from the fighter.
function drive.opponent(id: string, x: number, y: number?): Unit
	return world:spawn(id, { team = 2, position = world.data.fighter.position + vector.create(x, y or 0) })
end

-- Sets an input and lets time pass, by default one tick.
function drive.hold(input: string, level: any, seconds: number?)
	world:set_input(1, input, level)
	world:run(seconds or world.tick_length)
end

-- The shortest press there is: down and up again before the next tick.
function drive.tap(input: string, seconds: number?)
	world:set_input(1, input, true)
	drive.hold(input, false, seconds)
end

function drive.dash(direction: vector)
	drive.hold("move", vector.zero)
	drive.hold("defend", true)
	drive.hold("move", direction)
	world:set_input(1, "defend", false)
end

function drive.state(): string
	return world.data.fighter.data.machine.state
end

-- Runs until the unit is down again, and gives the most that it rose above the floor.
function drive.land(unit: Unit): number
	local top = unit.height
	repeat
		world:step()
		top = math.max(top, unit.height)
	until unit.grounded
	return top - arena.FLOOR
end

function drive.cues(name: string): number
	local count = 0
	for _, event in world:events("cue") do
		count += if event.name == name then 1 else 0
	end
	return count
end

function drive.casts(): { string }
	local names = {}
	for _, event in world:events("cast") do
		table.insert(names, event.name)
	end
	return names
end

function drive.lost(unit: Unit): number
	return unit:max_resource("hp") - unit.hp
end

return drive
