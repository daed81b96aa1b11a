-- Plays through the same buttons as a person, and like a person does not see every blow coming.

local arena = require("./arena")

type Inputs = { [string]: any }
-- `plan` holds the inputs of the coming ticks, and `seen` the attacks that it has already answered or missed.
type Memory = { plan: { Inputs }, seen: { [any]: number }, dice: number }

local ALERTNESS = 0.85
local REACH = 1.7
local PRESS_EVERY = 0.28
-- How far into each attack it answers.
local ANSWER_AT = { swing = 0.38, slam = 0.45 }

-- A bot may not draw the world's random numbers, so it keeps a generator of its own.
local function roll(memory: Memory): number
	memory.dice = memory.dice * 16807 % 2147483647
	return memory.dice / 2147483647
end

-- Plans these inputs for at least one tick.
local function hold(memory: Memory, inputs: Inputs, seconds: number?)
	for _ = 1, math.max(math.round((seconds or 0) / world.tick_length), 1) do
		table.insert(memory.plan, table.clone(inputs))
	end
end

local function toward(from: vector, to: vector): vector
	return if from == to then vector.create(1, 0) else vector.normalize(to - from)
end

local function dash(memory: Memory, direction: vector)
	hold(memory, { defend = true })
	hold(memory, { defend = true, move = direction }, 0.04)
end

local function parry(memory: Memory, direction: vector)
	hold(memory, { move = direction })
	hold(memory, { defend = true }, 0.24)
end

local function notices(memory: Memory, threat: Timeline | Bullet): boolean
	if memory.seen[threat] then
		return false
	end
	memory.seen[threat] = world.time
	return roll(memory) < ALERTNESS
end

local function answer_threats(memory: Memory, me: Unit): boolean
	for _, foe in world:units({ center = me.position, radius = 2.6, tag = "foe" }) do
		local attack = foe.timeline
		if attack and attack.elapsed >= (ANSWER_AT[attack.id] or math.huge) and notices(memory, attack) then
			if me.timeline then
				local through = toward(me.position, foe.position)
				dash(memory, if arena.is_gap(me.position + through * 4) then -through else through)
			elseif attack.id == "swing" then
				parry(memory, toward(me.position, foe.position))
			else
				hold(memory, { jump = true }, 0.32)
				hold(memory, { defend = true }, 0.04)
				hold(memory, {}, 0.04)
				hold(memory, { defend = true }, 0.04)
			end
			return true
		end
	end
	for _, bolt in world:bullets("bolt") do
		local offset = me.position - bolt.position
		local is_coming = vector.magnitude(offset) < 1.8 and vector.dot(offset, bolt.direction) > 0
		if bolt.team ~= me.team and is_coming and not me.timeline and notices(memory, bolt) then
			parry(memory, -bolt.direction)
			return true
		end
	end
	return false
end

local function is_beyond_gap(point: vector): boolean
	return point.x > (arena.GAP.from + arena.GAP.to) / 2
end

local function travel(memory: Memory, me: Unit, goal: vector)
	local way = toward(me.position, goal)
	if is_beyond_gap(me.position) ~= is_beyond_gap(goal) then
		way = vector.create(math.sign(way.x), 0)
	end
	local ahead = me.position + way * 0.5
	local climb = world:ground_at(ahead) - me.height
	if not me.grounded or (climb <= 0.25 and not arena.is_gap(ahead)) then
		hold(memory, { move = way })
	elseif me.timeline or not me:can("jump") then
		return
	elseif arena.is_gap(ahead) then
		hold(memory, { move = way, jump = true }, 0.4)
		if arena.is_gap(me.position + way * 3.5) then
			dash(memory, way)
			hold(memory, { move = way }, 0.4)
		end
	elseif climb > 1.5 then
		hold(memory, { move = way })
		hold(memory, { defend = true })
		hold(memory, { defend = true, jump = true }, 0.04)
	else
		hold(memory, { move = way, jump = true }, 0.04)
		hold(memory, { move = way })
	end
end

local function is_winding_up(foe: Unit): boolean
	return foe:buff("armour") ~= nil
end

local function fight(memory: Memory, me: Unit, foe: Unit)
	for _, other in world:units({ center = me.position, radius = 3, tag = "foe" }) do
		if me.grounded and is_winding_up(other) then
			return
		end
	end
	if me.grounded and arena.is_gap(foe.position) and not foe.grounded then
		return
	end
	local is_level = math.abs(world:ground_at(foe.position) - me.height) < 1
	if vector.magnitude(foe.position - me.position) > REACH or not is_level then
		travel(memory, me, foe.position)
	elseif me.grounded and (world.time + 1e-7) % PRESS_EVERY < world.tick_length then
		if #world:units({ center = me.position, radius = REACH, tag = "foe" }) > 1 and roll(memory) < 0.2 then
			hold(memory, { spin = true }, 0.4)
		else
			hold(memory, { attack = true, move = toward(me.position, foe.position) })
		end
	end
end

return function(_: number, memory: Memory): Inputs
	local me = world.data.fighter
	local foe = me.alive and world:units({ center = me.position, tag = "foe", count = 1 })[1]
	if not foe then
		return memory.plan and table.remove(memory.plan, 1) or {}
	end
	if not memory.plan then
		-- Where the first foe stands is the only sign of the seed that it can see.
		memory.plan, memory.seen, memory.dice = {}, {}, 1 + math.floor(foe.position.x * 1e6)
	end
	for threat, time in memory.seen do
		if world.time - time > 2 then
			memory.seen[threat] = nil
		end
	end
	if #memory.plan == 0 and not (me.grounded and answer_threats(memory, me)) then
		fight(memory, me, foe)
	end
	return table.remove(memory.plan, 1) or {}
end
