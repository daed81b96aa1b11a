define.game({
	stats = { max_hp = 200, power = 10, weight = 60, speed = { default = 4, min = 0 } },
	resources = { rage = { max = 100, start = 0 }, gold = { max = 1000000, start = 0 } },
	channels = { "physical", "fire", "magic" },
	scenario = "kitchen",
})

define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })
