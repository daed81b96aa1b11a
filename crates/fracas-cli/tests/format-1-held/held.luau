-- The pack of the save beside it, which was made at 1 s. It holds buffs with givers, and the standard library's state.
-- The outcome says what became of them.
local machine = require("@fracas/machine")
local skills = require("@fracas/skills")
local tree = require("@fracas/tree")

define.game({ stats = { power = 0 } })
define.unit("hero", {})
define.buff("might", { max_stacks = 9, modifiers = { { stat = "power", flat = 1 } } })
define.item("ring", { buffs = { "might" } })
define.skill("prowess", { passives = { "might" } })
define.area("banner", {
	touches = "allies",
	on_enter = { { action = "add_buff", args = { buff = "might", owned = true } } },
})
skills.define({ id = "bolt", selector = "circle", distance = 0.3, impacts = "damage", flat = 10, travel = 9, speed = 9 })
skills.define({ id = "jab", affects = "self", impacts = "heal", next = "hook", earliest = 0.6, latest = 2 })
skills.define({ id = "hook", affects = "self", impacts = "heal" })

local function note(text: string)
	table.insert(world.data.notes, text)
end

local function note_time(what: string)
	note(string.format("%s %.1f", what, world.time))
end

local states = machine.new({
	initial = "calm",
	states = {
		calm = { transitions = { { to = "angry", after = 0.8 } } },
		angry = {
			enter = function()
				note_time("angry")
			end,
		},
	},
})
define.controller("moody", states.update)

local function noting(what: string): tree.Node
	return tree.action(what, function()
		note_time(what)
	end)
end
define.controller("patient", tree.new("patient", tree.sequence({ tree.wait(0.9), noting("waited"), tree.wait(60) })))
define.controller("eager", tree.new("eager", tree.cooldown(1.2, noting("acted"))))

local function begin()
	local data = world.data
	data.hero = world:spawn("hero", { team = 1, items = { "ring", "ring" }, skills = { "prowess", "bolt", "jab" } })
	data.foe = world:spawn("hero", { team = 2, position = vector.create(8, 0) })
	data.banner = world:place("banner", { caster = data.hero })
	data.hero:cast("bolt", { point = data.foe.position })
	skills.press(data.hero, "jab")
	for _, controller in { "moody", "patient", "eager" } do
		world:spawn("hero", { team = 1, controller = controller, position = vector.create(0, 9) })
	end
end

local function examine()
	local data = world.data
	note(`foe {data.foe.hp}, next {skills.upcoming(data.hero, "jab")}`)
	local powers = { data.hero:stat("power") }
	for _, giver in { data.hero:item("ring"), data.banner, data.hero:skill("prowess") } do
		giver:remove()
		table.insert(powers, data.hero:stat("power"))
	end
	note(`power {table.concat(powers, " ")}`)
	data.hero:dispel()
end

define.scenario("held", {
	period = 0.5,
	on_start = function()
		world.data.notes = {}
	end,
	on_tick = function()
		if world.time == 0.5 then
			begin()
		elseif world.time == 2 then
			examine()
		elseif world.time == 2.5 then
			note(`purged {world.data.hero:stat("power")}`)
			world:finish(table.concat(world.data.notes, "; "))
		end
	end,
})
