-- The pack of the stored files beside it. Its state holds one of everything that a save can.
define.game({ stats = { max_hp = 400, speed = 2, attack = 5 }, resources = { mana = { max = 50 } } })
define.tile("floor", {})
define.input("move", { kind = "direction" })
define.item("sword", { slot = "hand", stats = { attack = 3 } })
define.unit("fighter", { items = { "sword" }, skills = { "slam" }, controller = "fight", corpse_time = 30 })
define.skill("slam", { cooldown = 1, charges = 2, cost = { mana = 1 }, timeline = "slam" })
define.bullet(
	"ball",
	{
		speed = 4,
		duration = 5,
		hits = 3,
		rehit_delay = 1,
		wall = "bounce",
		on_hit = {
			{ action = "damage", args = { damage = 2, from = "attack", crit_chance = 0.5, buffs = { "burn" } } },
		},
	}
)
define.area("aura", { radius = 3, on_enter = { { action = "add_buff", args = { buff = "haste", owned = true } } } })
define.buff("haste", { modifiers = { { stat = "speed", percent = 0.5 } } })

local function scorch(buff: Buff)
	buff.data.log = { buff.carrier, vector.one, "hot", { true } }
	world:damage({ source = buff.caster, target = buff.carrier, damage = buff.stacks })
end

define.buff("burn", {
	duration = 3,
	period = 0.5,
	max_stacks = 3,
	on_apply = function(buff)
		buff.on_tick = scorch
	end,
})

define.controller("fight", function(unit)
	unit:move(world:input(1, "move"))
	unit:cast("slam", { target = world:units({ center = unit.position, not_team = unit.team })[1] })
end)

define.scenario("brawl", {
	time_limit = 25,
	on_start = function()
		world:set_map({ rows = table.create(8, "........"), legend = { ["."] = "floor" } })
		for team = 1, 4 do
			local stats = { max_hp = team * 250 }
			local unit =
				world:spawn("fighter", { team = team, position = vector.create(team * 1.5, team), stats = stats })
			world:place("aura", { caster = unit, follow = unit })
		end
	end,
	bot = function(_, memory)
		memory.calls = (memory.calls or 0) + 1
		return { move = vector.create(math.sin(memory.calls // 25), math.cos(memory.calls // 25)) }
	end,
})
