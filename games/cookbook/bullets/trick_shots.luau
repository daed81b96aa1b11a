-- Trick shots: four talents make any shot fly in threes, bounce off walls, pierce two foes or home in. They work in any
-- combination.
define.skill("trick_shots", {
	cooldown = 0.4,
	timeline = { nodes = { { name = "shot", action = "fire", args = { bullet = "arrow", duration = 3 } } } },
})

-- Each talent edits its own fields of this cast's shot, so none needs to know of the others.
local function talent(id: string, edit: (args: { [string]: any }, cast: Cast) -> ())
	define.buff(id, {
		merge = "carrier",
		on_cast = function(_, cast)
			local shot = cast.timeline:node("shot")
			if shot then
				edit(shot.args, cast)
			end
		end,
	})
end

talent("triple_shots", function(args)
	args.count, args.spread = (args.count or 1) * 3, 15
end)

talent("bouncing_shots", function(args)
	args.wall = "bounce"
end)

talent("piercing_shots", function(args)
	args.hits = (args.hits or world:definition("bullet", args.bullet).hits or 1) + 2
end)

talent("homing_shots", function(args, cast)
	args.path = { kind = "homing", turn = 360 }
	-- With a target it would go on circling one that it has pierced.
	cast.direction, cast.target = cast.direction, nil
end)
