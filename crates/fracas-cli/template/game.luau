-- The rules that everything shares, and what a player can do.
define.game({
	stats = { attack = 10, speed = { default = 4, min = 0 } },
	channels = { "physical", "fire" },
})

define.input("move", { kind = "direction", label = "Move", keys = { "W", "A", "S", "D" } })
define.input("aim", { kind = "point", label = "Aim" })
define.input("bolt", { label = "Bolt", keys = { "MouseLeft" } })
