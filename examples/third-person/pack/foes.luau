-- A foe has `sight`, so it finds only a hero whom one of its side can see.
local function hunt(skill: string, chases: boolean): (Unit) -> ()
	return function(foe: Unit)
		local hero = world:units({ center = foe.position, radius = 14, not_team = foe.team })[1]
		foe.target = hero
		foe:move(nil)
		if not hero then
			return
		end
		foe:face(hero.position - foe.position)
		local _, refusal = foe:cast(skill, { target = hero })
		if refusal == "range" and chases and math.abs(hero.height - foe.height) < 1 then
			foe:move(hero.position - foe.position)
		end
	end
end

define.controller("guard", { period = 0.1, think = hunt("bash", true) })
define.controller("archer", { period = 0.2, think = hunt("arrow", false) })

for id, skill in { guard = "bash", archer = "arrow" } do
	define.unit(id, {
		radius = 0.45,
		tallness = 1.9,
		sight = 11,
		spacing = 3,
		corpse_time = 4,
		controller = id,
		skills = { skill },
		buffs = { "mortal" },
	})
end

define.skill("bash", {
	cooldown = 1.5,
	target = { range = 1.3, blocked_by = "air" },
	timeline = {
		forbids = { "move" },
		nodes = {
			{
				at = 0.4,
				action = "select",
				args = { radius = 1.6, angle = 100, apply = { { action = "damage", args = { damage = 10 } } } },
			},
		},
	},
})

define.skill("arrow", {
	cooldown = 2.5,
	target = { range = 11, blocked_by = "air" },
	timeline = { nodes = { { at = 0.4, action = "fire", args = { bullet = "arrow" } } } },
})
define.bullet("arrow", { speed = 14, duration = 2, on_hit = { { action = "damage", args = { damage = 6 } } } })
