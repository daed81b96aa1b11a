-- The hero does what the player's inputs say.
define.unit("hero", { skills = { "bolt" }, controller = "hero" })

define.controller("hero", function(hero)
	local aim = world:input(hero.player, "aim")
	hero:move(world:input(hero.player, "move"))
	hero:face(aim - hero.position)
	if world:input(hero.player, "bolt") or world:pressed(hero.player, "bolt") then
		hero:cast("bolt", { point = aim })
	end
end)
