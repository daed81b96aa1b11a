-- How it all looks. Nothing here changes a fight.
define.look("game", { name = "Ambush", description = "Eight goblins are closing in. Kill them all." })

define.look("unit.goblin", {
	shapes = {
		{ color = "#6fae4e", outline = "#24401a" },
		{ at = vector.create(0.5, 0), radius = 0.25, color = "#ffe27a" },
	},
	on = { hit = "wound" },
})

define.look("bullet.bolt", { shapes = { { color = "#cfeeff", glow = 2 } }, trail = { color = "#4aa8ff" } })

define.cue("wound", { flash = "#ffffff", duration = 0.15, particles = { { color = "#b6f08c", count = 8 } } })

define.hud("health", function(): Screen
	local hero = world:units({ team = 1 })[1]
	local hp = if hero then hero.hp else 0
	local fill = if hero then hp / hero:stat("max_hp") else 0
	return { widgets = { { kind = "bar", fill = fill, text = `{math.ceil(hp)} health` } } }
end)
