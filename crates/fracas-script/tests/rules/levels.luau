-- A skill's numbers are written once, by level, and reach all that a cast makes.
local at = vector.create
define.game({
	stats = { speed = 4, power = 10, armor = 0 },
	resources = { mana = { max = 200 } },
	channels = { "physical", "fire" },
})
define.unit("hero", { stats = { max_hp = 500 } })
local hurt = { { action = "damage", args = { damage = "{damage}" } } }

local function duel(skill, level)
	local mage, foe = world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 2, position = at(3, 0) })
	return mage, foe, mage:learn(skill, level)
end

define.skill("icicle", {
	description = "Deals {damage}, and slows by {slow:%}.",
	values = { damage = { 30, 50, 70 }, slow = { 0.1, 0.25, 0.5 } },
	cooldown = { 9, 6, 3 },
	cost = { mana = { 10, 20, 30 } },
	target = { range = { 3, 5, 7 } },
	timeline = { nodes = { { action = "fire", args = { bullet = "icicle" } } } },
})
define.bullet("icicle", {
	speed = { 5, 10, 20 },
	duration = 2,
	on_hit = { { action = "damage", args = { damage = "{damage}", buffs = { "numb" } } } },
})
define.buff("numb", {
	description = "Slowed by {slow:%} for {duration} s.",
	duration = { 2, 3, 4 },
	modifiers = { { stat = "speed", percent = "-{slow}" } },
})

test("a cast's level reaches its cost, its bullet, the hit and the hit's buff", function()
	local mage, foe = duel("icicle", 2)
	mage:cast("icicle", { target = foe })
	expect.equal({ mage:resource("mana"), mage:skill("icicle").remaining, world:bullets()[1].speed }, { 180, 6, 10 })
	world:run(1)
	expect.equal({ foe.hp, foe:buff("numb").level, foe:buff("numb").duration, foe:stat("speed") }, { 450, 2, 3, 3 })
end)

test("a skill's fields read as those of its level", function()
	local _, _, skill = duel("icicle", 3)
	expect.equal({ skill.cooldown, skill.cost.mana, skill.target.range, skill:value("damage") }, { 3, 30, 7, 70 })
end)

test("a level past the end of a list has its last number", function()
	local _, _, skill = duel("icicle", 40)
	expect.equal({ skill.level, skill.cooldown, skill:value("damage") }, { 40, 3, 70 })
end)

test("a level below 1 is refused", function()
	local _, _, skill = duel("icicle", 1)
	expect.fails(function()
		skill.level = 0
	end, "level")
end)

test("what is under way keeps the level and the values of its cast", function()
	local mage, foe, skill = duel("icicle", 1)
	mage:cast("icicle", { target = foe })
	skill.level = 3
	skill:set_value("damage", 400)
	skill:remove()
	world:run(1)
	expect.equal({ foe.hp, foe:buff("numb").level }, { 470, 1 })
end)

test("levelling a skill leaves a running cooldown alone", function()
	local mage, foe, skill = duel("icicle", 1)
	mage:cast("icicle", { target = foe })
	world:run(1)
	mage:learn("icicle", 2)
	expect.equal({ skill.level, skill.remaining }, { 2, 8 })
end)

test("a buff that is added again takes the latest cast's level", function()
	local mage, foe, skill = duel("icicle", 1)
	for _, level in { 1, 3 } do
		skill.level = level
		skill:recharge()
		mage:cast("icicle", { target = foe })
		world:run(1)
	end
	expect.equal({ #foe:buffs(), foe:buff("numb").level, foe:stat("speed") }, { 1, 3, 2 })
	expect.near(foe:buff("numb").remaining, 3.12, 0.05)
end)

test("a buff that is added again with no cast behind it keeps its level and values", function()
	local mage, foe = duel("icicle", 2)
	mage:cast("icicle", { target = foe })
	world:run(1)
	foe:add_buff("numb", { caster = mage })
	expect.equal({ foe:buff("numb").level, foe:stat("speed") }, { 2, 3 })
end)

test("a description has the numbers of the level known, or of any other", function()
	local mage, foe, skill = duel("icicle", 2)
	expect.equal(skill:describe(), "Deals 50, and slows by 25%.")
	expect.equal(skill:describe(3), "Deals 70, and slows by 50%.")
	expect.equal(world:describe("skill", "icicle"), "Deals 30, and slows by 10%.")
	mage:cast("icicle", { target = foe })
	world:run(1)
	expect.equal(foe:buff("numb"):describe(), "Slowed by 25% for 3 s.")
end)

define.skill("wordy", {
	description = "{{{cooldown}} {cost.mana} {target.range} {share:%} {part}",
	values = { share = { 0.07, 0.125 }, part = 0.1 + 0.2 },
	cooldown = { 2.5, 1 },
	cost = { mana = 15 },
	target = { range = { 4, 6 } },
})

test("a description shows the model's own numbers, without the noise of rounding", function()
	expect.equal(world:describe("skill", "wordy"), "{2.5} 15 4 7% 0.3")
	expect.equal(world:describe("skill", "wordy", 2), "{1} 15 6 12.5% 0.3")
end)

define.skill("volley", {
	values = { arrows = { 1, 3 }, burn = { 5, 8 } },
	charges = { 1, 2 },
	cooldown = 5,
	timeline = {
		nodes = {
			{ at = { 0.5, 0.1 }, action = "fire", args = { bullet = "spiral", count = "{arrows}", spread = 20 } },
			{ action = "damage", args = { damage = { physical = { 1, 2 }, fire = "{burn}" } } },
		},
	},
})
define.bullet("spiral", { speed = 1, hits = { 1, 4 }, touches = "none", path = { kind = "orbit", radius = { 1, 2 } } })

test("a list or a value stands for a time, a count, a channel or a path's number", function()
	local mage, foe = duel("volley", 2)
	mage:cast("volley", { target = foe })
	world:run(0.2)
	local bullets = world:bullets()
	expect.equal({ foe.hp, #bullets, bullets[1].hits, mage.timeline == nil }, { 490, 3, 4, true })
	expect.near(vector.magnitude(bullets[1].position - foe.position), 2, 0.001)
end)

test("a charge that comes with a level is there in the end", function()
	local _, _, skill = duel("volley", 1)
	skill.level = 2
	world:run(5)
	expect.equal(skill.ready, 2)
	skill.level = 1
	expect.equal(skill.ready, 1)
end)

define.action("note", function(context, args)
	world.data.noted = { args.amount, args.list, context.data.kept }
end)
define.skill("jot", {
	values = { damage = { 1, 2 } },
	timeline = {
		data = { kept = "-{damage}" },
		nodes = { { action = "note", args = { amount = "{damage}", list = { 7, 8 } } } },
	},
})

test("in data and in a defined action's args a value is filled in, and a list stays a list", function()
	duel("jot", 2):cast("jot")
	expect.equal(world.data.noted, { 2, { 7, 8 }, -2 })
end)

define.skill("totem", {
	values = { damage = { 10, 20, 30 }, life = { 100, 150, 200 } },
	timeline = { nodes = { { action = "summon", args = { unit = "totem", duration = { 5, 10 } } } } },
})
define.unit("totem", { stats = { max_hp = "{life}", power = { 1, 2, 3 } }, buffs = { "sparking" } })
define.buff("sparking", {
	period = 1,
	on_tick = function(buff)
		world:place("spark", { caster = buff.carrier })
	end,
})
define.area("spark", { radius = { 1, 4 }, duration = 0.1, touches = "foes", on_enter = hurt })

test("a level reaches a summon, its buffs and what their hooks make", function()
	local mage, foe = duel("totem", 2)
	mage:cast("totem")
	mage:remove()
	world:run(1.1)
	local totem = world:units({ team = 1 })[1]
	expect.equal({ totem.level, totem.hp, totem:stat("power"), foe.hp }, { 2, 150, 2, 480 })
end)

test("a request may give the level and the values", function()
	local totem = world:spawn("totem", { level = 3, values = { life = { 1, 2, 33 }, damage = 1 } })
	expect.equal({ totem.hp, totem:stat("power"), totem:buff("sparking"):value("damage") }, { 33, 3, 1 })
end)

test("a value that nothing gave is a fault that names it", function()
	local unit = world:spawn("hero")
	expect.fails(function()
		unit:add_buff("numb")
	end, "slow")
end)

define.skill("wolf", {
	timeline = { nodes = { { action = "summon", args = { unit = "wolf" } } } },
})
define.unit("wolf", { skills = { "bite" } })
define.skill("bite", { values = { damage = { 5, 15 } }, timeline = { nodes = hurt } })

test("a summon's own skills are at its level", function()
	local mage, foe = duel("wolf", 2)
	mage:cast("wolf")
	world:units({ team = 1, except = mage })[1]:cast("bite", { target = foe })
	expect.equal(foe.hp, 485)
end)

define.buff("spiked", {
	after_hurt = function(buff, hit)
		buff.data.seen = { hit.level, hit:value("damage") }
		hit.source:add_buff("pricked")
	end,
})
define.buff("pricked", {})

test("a victim's hook reads the hit's level, but what it makes has its own", function()
	local mage, foe = duel("bite", 2)
	foe:add_buff("spiked", { level = 5 })
	mage:cast("bite", { target = foe })
	expect.equal({ foe:buff("spiked").data.seen, mage:buff("pricked").level }, { { 2, 15 }, 5 })
end)

define.timeline("echo", { nodes = hurt })
define.skill("chain", {
	values = { damage = { 1, 100 } },
	timeline = {
		nodes = {
			{
				run = function(timeline)
					local aim = { caster = timeline.caster, target = timeline.target }
					world:start_timeline("echo", aim)
					world:start_skill("bite", aim)
				end,
			},
		},
	},
})

test("a hook's timeline has its values, and a skill that it starts has its own", function()
	local mage, foe = duel("chain", 2)
	mage:cast("chain", { target = foe })
	expect.equal(foe.hp, 500 - 100 - 15)
end)

define.buff("empowered", {
	on_cast = function(_, cast)
		cast.level += 1
		cast:set_value("damage", cast:value("damage") * 2)
	end,
})

test("on_cast changes the level and the values of one cast, but not its cost", function()
	local mage, foe, skill = duel("icicle", 1)
	mage:add_buff("empowered")
	mage:cast("icicle", { target = foe })
	expect.equal({ mage:resource("mana"), skill.remaining, skill.level, skill:value("damage") }, { 190, 9, 1, 30 })
	world:run(1)
	expect.equal({ foe.hp, foe:buff("numb").level }, { 400, 2 })
end)

define.skill("devotion", { values = { armor = { 2, 4, 6 }, reach = { 1, 4 } }, passives = { "devotion" } })
define.buff("devotion", {
	modifiers = { { stat = "power", flat = { 1, 2, 3 } } },
	on_apply = { { action = "place", args = { area = "devotion", follow = "carrier", owned = true } } },
})
define.area("devotion", {
	radius = "{reach}",
	on_enter = { { action = "add_buff", args = { buff = "devoted", owned = true } } },
})
define.buff("devoted", { merge = "carrier", modifiers = { { stat = "armor", flat = "{armor}" } } })

test("levelling a skill updates its passive, its aura and the aura's buffs", function()
	local mage, other, skill = duel("devotion", 1)
	world:step()
	expect.equal({ mage:stat("power"), mage:stat("armor"), other:stat("armor") }, { 11, 2, 0 })
	skill.level = 3
	world:step()
	expect.equal({ mage:stat("power"), mage:stat("armor"), other:stat("armor"), #world:areas() }, { 13, 6, 6, 1 })
	skill:set_value("armor", 9)
	expect.equal(other:stat("armor"), 9)
end)

test("a buff that two auras hold falls back to the level of the one that is left", function()
	local mage, other = duel("devotion", 2)
	world:step()
	other:learn("devotion", 3)
	world:step()
	expect.equal(mage:stat("armor"), 6)
	other:kill()
	world:step()
	expect.equal(mage:stat("armor"), 4)
end)

test("a passive comes back from death at the level that its skill has then", function()
	local mage, _, skill = duel("devotion", 1)
	mage:kill()
	skill.level = 2
	mage:revive()
	world:step()
	expect.equal({ mage:stat("power"), mage:stat("armor") }, { 12, 4 })
end)

define.unit(
	"knight",
	{ stats = { max_hp = { 100, 150 }, power = { 5, 7 } }, radius = { 0.5, 1 }, buffs = { "drilled" } }
)
define.buff("drilled", { modifiers = { { stat = "armor", flat = { 1, 3 } } } })

test("a unit's level picks its model's numbers, and levels the model's buffs", function()
	local knight = world:spawn("knight")
	knight.level = 2
	expect.equal({ knight:stat("max_hp"), knight:stat("power"), knight:stat("armor"), knight.radius }, { 150, 7, 3, 1 })
end)

test("levelling a unit keeps the stats that its request gave, and its skills' levels", function()
	local knight = world:spawn("knight", { stats = { power = 50 } })
	knight:set_base_stat("speed", 9)
	local bite = knight:learn("bite", 1)
	knight.level = 2
	expect.equal({ knight:stat("power"), knight:stat("speed"), knight:stat("max_hp"), bite.level }, { 50, 9, 150, 1 })
end)

define.item("blade", {
	description = "+{stats.power} power, +{armor} armour",
	stats = { power = { 5, 10 } },
	values = { armor = { 1, 2 } },
	buffs = { "devoted" },
	skills = { "bite" },
})

test("an item's level reaches its stats, its buffs, its skills and its description", function()
	local unit = world:spawn("hero")
	local blade = unit:equip("blade", { level = 2 })
	expect.equal({ unit:stat("power"), unit:stat("armor"), unit:skill("bite").level }, { 20, 2, 2 })
	expect.equal(blade:describe(), "+10 power, +2 armour")
	blade.level = 1
	expect.equal({ unit:stat("power"), unit:stat("armor"), unit:skill("bite").level }, { 15, 1, 1 })
end)

define.skill("jab", {
	values = { damage = { 10, 20 } },
	cooldown = { 4, 2 },
	timeline = { nodes = { { name = "blow", action = "damage", args = { damage = "{damage}" } } } },
})

test("an edit to a learned skill is that unit's alone, outlasts a level, and is dropped by reset", function()
	local mage, foe, skill = duel("jab", 1)
	skill.cooldown = 1
	skill:set_value("damage", { 11, 22 })
	skill.level = 2
	expect.equal({ skill.cooldown, skill:value("damage"), foe:learn("jab").cooldown }, { 1, 22, 4 })
	mage:cast("jab", { target = foe })
	skill:reset()
	expect.equal({ foe.hp, skill.cooldown, skill:value("damage"), skill.level, skill.remaining }, { 478, 2, 20, 2, 1 })
end)

test("an edited field may be a list by level", function()
	local _, _, skill = duel("jab", 1)
	skill.cooldown = { 7, 5 }
	skill.level = 2
	expect.equal(skill.cooldown, 5)
end)

test("a changed or an inserted node still follows the skill's level", function()
	local mage, foe, skill = duel("jab", 1)
	skill:change_node("blow", { args = { buffs = { "pricked" } } })
	skill:insert_node({ at = 0.5, action = "damage", args = { damage = { 100, 200 } } })
	skill.level = 2
	mage:cast("jab", { target = foe })
	world:run(1)
	expect.equal({ foe.hp, foe:buff("pricked").level }, { 280, 2 })
end)

test("writing a skill's passives swaps its buffs", function()
	local mage, _, skill = duel("jab", 2)
	skill.passives = { "drilled" }
	expect.equal(mage:stat("armor"), 3)
	skill:reset()
	expect.equal(mage:buffs(), {})
end)

test("a snapshot keeps levels, values and edits", function()
	local _, _, skill = duel("jab", 2)
	skill:set_value("damage", 5)
	local before = world:snapshot()
	skill:reset()
	skill.level = 1
	world:restore(before)
	expect.equal({ skill.level, skill:value("damage"), skill.cooldown }, { 2, 5, 2 })
end)
