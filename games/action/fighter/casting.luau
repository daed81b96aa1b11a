-- What the states that play a timeline have in common.

local casting = {}

function casting.is_over(unit: Unit): boolean
	return unit.timeline == nil
end

function casting.stop(unit: Unit)
	unit:interrupt()
end

-- A state that lasts as long as a skill's timeline. `prepare` runs first, to aim it.
function casting.state(skill: string, transitions: { any }?, prepare: ((Unit, any) -> ())?): any
	return {
		enter = function(unit, cause)
			if prepare then
				prepare(unit, cause)
			end
			unit:cast(skill)
		end,
		exit = casting.stop,
		transitions = transitions,
	}
end

return casting
