-- Those whom recipes are tried on. Each keeps its place in `data.home`.
define.unit("friend", {})
define.unit("dummy", { stats = { max_hp = 100 } })
define.unit("heavy_dummy", { stats = { max_hp = 400, weight = 150 }, radius = 0.7 })
define.unit("goat", { stats = { max_hp = 65, speed = 2 }, radius = 0.4, tags = { "animal" }, controller = "pace" })
define.unit(
	"warlock",
	{ tags = { "caster" }, stats = { max_hp = 500 }, skills = { "attack", "zap", "purge" }, controller = "warlock" }
)

-- Walks 3 m to either side of home.
define.controller("pace", {
	period = 0.5,
	think = function(unit)
		local goal = unit.data.home + vector.create(if world.time % 6 < 3 then 3 else -3, 0)
		unit:move_to(goal)
		if goal ~= unit.position then
			unit:face(goal - unit.position)
		end
	end,
})

-- Purges any enchantment, zaps the hero, and otherwise shoots at the hero or, now and then, a friend.
define.controller("warlock", {
	period = 1,
	think = function(unit)
		local foes = world:units({ not_team = unit.team })
		if #foes == 0 or world.data.is_truce or world.data.is_reading then
			return
		end
		local enchanted = world:units({ tag = "enchantment", count = 1 })[1]
		local target = if world:random() < 0.7 then foes[1] else foes[math.random(#foes)]
		if target.position ~= unit.position then
			unit:face(target.position - unit.position)
		end
		if
			not (enchanted and unit:cast("purge", { target = enchanted }))
			and not unit:cast("zap", { target = foes[1] })
		then
			unit:cast("attack", { target = target })
		end
	end,
})
