-- Plays a skill's timeline for someone who need not know the skill: no cost, no cooldown and no cast hooks.
define.timeline("echo", {})

local function echo(skill: string, aim: { [string]: any })
	local timeline = world:definition("skill", skill).timeline or {}
	local request = if type(timeline) == "string" then world:definition("timeline", timeline) else timeline
	for field, value in aim do
		request[field] = value
	end
	request.busy = false
	world:start_timeline("echo", request)
end

return echo
