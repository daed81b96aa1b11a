-- Ghost roll: bullets pass through for the whole of a roll.

define.buff("ghost_roll", {
	on_cast = function(_, cast)
		local dodge = cast.skill == "roll" and cast.timeline:node("dodge")
		if dodge then
			dodge.at = 0
			dodge.args.duration = cast.timeline.duration
		end
	end,
})

return { id = "ghost_roll", name = "Ghost roll", description = "Bullets pass through you for the whole of a roll." }
