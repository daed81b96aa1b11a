-- The hero does what the player's inputs say.
define.unit("hero", { skills = { "bolt" }, controller = "hero" })

define.controller("hero", function(hero: Unit)
	local player = assert(hero.player, "a hero needs a player")
	local aim = world:input(player, "aim")
	hero:move(world:input(player, "move"))
	hero:face(aim - hero.position)
	if world:input(player, "bolt") or world:pressed(player, "bolt") then
		hero:cast("bolt", { point = aim })
	end
end)
