-- What foes share: they wait a moment, close in or keep away without stepping into a gap, attack, and reel when hit.

local arena = require("../arena")
local casting = require("../fighter/casting")
local machine = require("@fracas/machine")

local mind = {}

function mind.offset(unit: Unit): vector
	return unit.target.position - unit.position
end

-- Walks this way, or as near to it as the gaps allow.
function mind.walk(unit: Unit, offset: vector)
	local ahead = if offset == vector.zero then unit.facing else vector.normalize(offset)
	local side = vector.create(-ahead.y, ahead.x)
	for _, way in { ahead, vector.normalize(ahead + side), vector.normalize(ahead - side) } do
		if not arena.is_gap(unit.position + way * 0.9) then
			return unit:move(way)
		end
	end
	unit:move(nil)
end

local function is_reeling(unit: Unit): boolean
	return not unit:can("cast")
end

local function find_target(unit: Unit): Unit?
	unit.target = world:units({ center = unit.position, not_team = unit.team, count = 1 })[1]
	return unit.target
end

local function has_no_target(unit: Unit): boolean
	return unit.target == nil
end

-- A save of format 1 has `ready_at`, on the world's clock.
local function is_rested(unit: Unit): boolean
	return unit.clock >= (unit.data.rested_at or 0) and world.time >= (unit.data.ready_at or 0)
end

local function stand(unit: Unit)
	unit:move(nil)
end

-- Defines a controller. `hunt` moves a unit that has a target; `choose` gives the skill to use now, if any.
function mind.define(id: string, hunt: (Unit) -> (), choose: (Unit) -> string?)
	local states = machine.new({
		initial = "waiting",
		transitions = { { to = "reeling", when = is_reeling } },
		states = {
			waiting = { transitions = { { to = "hunting", after = 0.6, when = find_target } } },
			hunting = {
				update = function(unit)
					if unit.target then
						unit:face(mind.offset(unit))
						hunt(unit)
					end
				end,
				exit = stand,
				transitions = {
					{ to = "waiting", when = has_no_target },
					{
						to = "attacking",
						when = function(unit)
							return unit.grounded and is_rested(unit) and choose(unit)
						end,
					},
				},
			},
			attacking = {
				enter = function(unit, skill)
					unit:face(mind.offset(unit))
					unit:cast(skill, { target = unit.target, direction = unit.facing })
				end,
				-- An uneven pause keeps a group from striking in step.
				exit = function(unit)
					unit.data.rested_at = unit.clock + 0.7 + 1.2 * world:random()
				end,
				transitions = { { to = "hunting", when = casting.is_over } },
			},
			reeling = {
				transitions = {
					{
						to = "hunting",
						when = function(unit)
							return not is_reeling(unit) and unit.grounded and find_target(unit)
						end,
					},
				},
			},
		},
	})
	define.controller(id, { think = states.update })
end

return mind
