-- The rules. The levels, and every body in them, are the game's own.
define.game({ dimensions = 3, tick_rate = 60, gravity = 22, stats = { speed = 3, power = 1 } })

define.input("move", { kind = "direction" })
define.input("aim", { kind = "point" })
define.input("jump")

local SKILLS = { "slash", "shot", "grenade", "dash", "shove" }
for _, skill in SKILLS do
	define.input(skill)
end

define.controller("player", function(hero: Unit)
	local walk: vector, aim: vector = world:input(1, "move"), world:input(1, "aim")
	hero:move(walk)
	hero:face(aim - hero.position)
	if world:pressed(1, "jump") then
		hero:jump(8)
	end
	for _, skill in SKILLS do
		if world:pressed(1, skill) then
			local is_ranged = skill == "shot" or skill == "grenade"
			hero:cast(
				skill,
				if is_ranged then { point = aim } else { direction = if skill == "dash" then walk else nil }
			)
		end
	end
end)

define.unit("hero", {
	radius = 0.4,
	tallness = 1.8,
	spacing = 3,
	stats = { speed = 6, max_hp = 300 },
	controller = "player",
	skills = SKILLS,
	buffs = { "mortal" },
})

-- Whoever falls into a pit dies, and whoever last hit them has the credit.
define.buff("mortal", {
	period = 0.1,
	after_hurt = function(buff: Buff, hit: Hit)
		buff.data.pusher = hit.source
	end,
	on_tick = function(buff: Buff)
		if buff.carrier.height < -6 then
			buff.carrier:kill({ source = buff.data.pusher })
		end
	end,
})
