-- The hero knows every skill on the bar and regains mana steadily.
-- Each level adds 15 health and 1 attack, raises every skill, and restores a fifth of health and mana.

local book = require("../skills/book")
local skills = require("@fracas/skills")

local hero = {}

define.buff("meditation", {
	period = 0.2,
	on_tick = function(buff)
		local unit = buff.carrier
		unit:set_resource("mana", unit:resource("mana") + unit:stat("mana_regen") * buff.period)
	end,
})

define.buff("veteran", {
	max_stacks = 99,
	modifiers = { { stat = "max_hp", flat = 15 }, { stat = "attack", flat = 1 } },
})

define.unit("hero", {
	stats = { max_hp = 200, max_mana = 100, mana_regen = 5, attack = 10, defence = 3, speed = 4.5 },
	radius = 0.4,
	tags = { "hero" },
	buffs = { "meditation", "flourish" },
	skills = book.bar,
	controller = "player",
	data = { while_busy = "queue", bar = {} },
})

function hero.level_up(unit: Unit)
	-- A save of format 1 has the level in `data`.
	unit.level, unit.data.level = (unit.data.level or unit.level) + 1, nil
	unit:add_buff("veteran")
	for _, id in book.bar do
		unit:skill(id).level = unit.level
	end
	world:heal({ target = unit, amount = unit:stat("max_hp") / 5 })
	unit:set_resource("mana", unit:resource("mana") + unit:stat("max_mana") / 5)
	world:cue("level_up", { unit = unit, data = { level = unit.level } })
end

--- Spawns the hero, and keeps what the HUD shows. A slot's `skill.remaining` is its cooldown.
function hero.spawn(position: vector): Unit
	local unit = world:spawn("hero", { team = 1, player = 1, position = position })
	for _, id in book.bar do
		local row = skills.row(id)
		table.insert(unit.data.bar, {
			id = id,
			name = row.name,
			description = row.description,
			key = row.key,
			mana = row.mana,
			cooldown = row.cooldown,
			skill = unit:skill(id),
		})
	end
	world.data.hero = unit
	return unit
end

return hero
