-- Spark, each hero's skill: once a turn, pay 2 mana to deal 1 damage.

local log = require("./log")
local triggers = require("./triggers")

local spark = { id = "spark", name = "Spark", cost = 2, text = "Once a turn: deal 1 damage." }

local function announce(timeline: Timeline)
	log.add("skill", spark.id, timeline.caster)
	triggers.raise("skill_used", { unit = timeline.caster, target = timeline.target })
end

define.skill(spark.id, {
	cost = { mana = spark.cost },
	clock = "turn",
	cooldown = 1,
	timeline = {
		interruptible = false,
		nodes = { { run = announce }, { action = "damage", args = { damage = 1, data = { by = spark.id } } } },
	},
})

return spark
