-- Eight goblins close in. Win by killing them all.
define.scenario("ambush", {
	time_limit = 120,
	on_start = function()
		world:spawn("hero", { team = 1, player = 1 })
		for _ = 1, 8 do
			local angle, distance = math.random() * 2 * math.pi, math.random(8, 30)
			world:spawn("goblin", { team = 2, position = vector.create(math.cos(angle), math.sin(angle)) * distance })
		end
	end,
	on_tick = function()
		if #world:units({ team = 1 }) == 0 then
			world:finish("defeat")
		elseif #world:units({ team = 2 }) == 0 then
			world:finish("victory")
		end
	end,
	-- `fracas run` and `fracas sim` play with this, through the same inputs as a person.
	bot = function()
		local hero = world:units({ team = 1 })[1]
		local foe = hero and world:units({ center = hero.position, team = 2 })[1]
		return foe and { aim = foe.position, bolt = true }
	end,
})
