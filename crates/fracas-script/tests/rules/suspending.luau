-- What is suspended does nothing, keeps its state, and comes back.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ stats = { speed = 4, power = 10, armor = 0 } })
define.unit("hero", {})
define.buff("broken", { duration = 2, suspends = { "passive" } })
define.buff("muted", { duration = 2, suspends = { "gear" } })
define.buff("silenced", { duration = 2, suspends = { "spell" } })
define.buff("fury", {
	tags = { "passive.rage" },
	max_stacks = 9,
	modifiers = { { stat = "power", flat = 1 } },
	data = { hurts = 0 },
	after_hurt = function(buff)
		buff.data.hurts += 1
	end,
})
define.buff("guarded", { modifiers = { { stat = "armor", flat = 1 } } })

local function hero(more)
	return world:spawn("hero", more)
end

test("a suspended buff has no modifiers, tags or hooks, and keeps its stacks and data", function()
	local unit = hero()
	unit:add_buff("fury", { stacks = 3 })
	world:damage({ target = unit, damage = 1 })
	unit:add_buff("broken")
	world:damage({ target = unit, damage = 1 })
	local fury = unit:buff("fury")
	expect.equal(
		{ fury.suspended, unit:stat("power"), unit:has_tag("passive"), fury.data.hurts },
		{ true, 10, false, 1 }
	)
	world:run(2)
	expect.equal(
		{ fury.suspended, unit:stat("power"), unit:has_tag("passive"), fury.data.hurts },
		{ false, 13, true, 1 }
	)
end)

test("a buff that arrives meanwhile is suspended, until the last suspender ends", function()
	local unit = hero({ buffs = { "broken" } })
	unit:add_buff("fury")
	unit:add_buff("broken", { caster = unit, duration = 3 })
	world:run(2)
	expect.equal(unit:stat("power"), 10)
	world:run(1)
	expect.equal(unit:stat("power"), 11)
end)

define.buff("rot", {
	tags = { "passive" },
	duration = 4,
	period = 1,
	on_tick = hurt,
	on_remove = function(_, reason)
		world.data.reason = reason
	end,
})

test("its time runs on, and the ticks that it misses are lost", function()
	local unit = hero({ buffs = { "rot" } })
	world:run(0.5)
	unit:add_buff("broken")
	world:run(2.6)
	expect.equal(unit.hp, 90)
	world:run(0.9)
	expect.equal({ unit.hp, unit:buffs() }, { 80, {} })
end)

test("it can be dispelled by its tag, and hears of it", function()
	local unit = hero({ buffs = { "rot", "broken" } })
	expect.equal({ unit:dispel({ tag = "passive" }), world.data.reason }, { 1, "dispelled" })
end)

define.buff("everything", {
	tags = { "passive" },
	forbids = { "move" },
	immune = { "damage" },
	invisible = true,
	team = 7,
	realm = "void",
	time_scale = 0.5,
	controller = "restless",
})
define.controller("restless", function(unit)
	unit.data.thought = true
end)

test("locks, immunity, invisibility, team, realm, time and control are suspended too", function()
	local unit = hero({ buffs = { "everything", "broken" } })
	local function state()
		local before = unit.clock
		world:run(1)
		return {
			unit:can("move"),
			unit:is_immune("damage"),
			unit.invisible,
			unit.team,
			unit.realm or false,
			unit.clock - before,
			unit.data.thought or false,
		}
	end
	expect.equal(state(), { true, false, false, 0, false, 1, false })
	unit:dispel({ id = "broken" })
	expect.equal(state(), { false, true, true, 7, "void", 0.5, true })
end)

test("a buff that suspends is never suspended", function()
	local unit = hero({ buffs = { "fury" } })
	unit:add_buff("broken", { tags = { "passive" } })
	expect.equal({ unit:buff("broken").suspended, unit:stat("power") }, { false, 10 })
end)

define.skill("channel", {
	tags = { "spell" },
	cooldown = 3,
	passives = { "guarded" },
	timeline = { nodes = { { at = 1, action = "damage", args = { to = "caster", damage = 10 } } } },
})
define.skill("punch", {})

test("a suspended skill is interrupted and forbidden, loses its passives, and cools down", function()
	local unit = hero({ skills = { "channel", "punch" } })
	unit:cast("channel")
	unit:add_buff("silenced")
	expect.equal(
		{ unit:stat("armor"), unit:can_cast("punch"), unit:can_cast("channel") },
		{ 0, true, false, "forbidden" }
	)
	world:run(2)
	expect.equal({ unit.hp, unit:stat("armor"), unit:skill("channel").remaining }, { 100, 1, 1 })
end)

test("a skill that is levelled or learned meanwhile stays suspended", function()
	local unit = hero({ buffs = { "silenced" } })
	local skill = unit:learn("channel")
	skill.level = 2
	expect.equal({ skill.suspended, unit:stat("armor") }, { true, 0 })
end)

define.item("staff", { tags = { "gear" }, stats = { power = 5 }, buffs = { "guarded" }, skills = { "punch" } })
define.item("belt", { tags = { "gear" }, stats = { max_hp = 50 } })

test("a suspended item gives no stats, tags, buffs or skills", function()
	local unit = hero({ items = { "staff" } })
	local function state()
		return {
			unit:item("staff").suspended,
			unit:stat("power"),
			unit:stat("armor"),
			unit:has_tag("gear"),
			(unit:can_cast("punch")),
		}
	end
	unit:add_buff("muted")
	expect.equal(state(), { true, 10, 0, false, false })
	world:run(2)
	expect.equal(state(), { false, 15, 1, true, true })
end)

test("what something else also gives is not suspended, until that goes", function()
	local unit = hero({ items = { "staff" }, skills = { "punch", "channel" }, buffs = { "muted" } })
	expect.equal({ unit:can_cast("punch"), unit:stat("armor") }, { true, 1 })
	unit:skill("channel"):remove()
	expect.equal(unit:stat("armor"), 0)
end)

test("an item that is taken off meanwhile leaves nothing behind", function()
	local unit = hero({ items = { "staff" }, buffs = { "muted" } })
	unit:item("staff"):remove()
	world:run(2)
	expect.equal({ unit:stat("power"), unit:buffs(), unit:skills() }, { 10, {}, {} })
end)

test("losing an item's health for a while does not kill", function()
	local unit = hero({ items = { "belt" } })
	unit.hp = 20
	unit:add_buff("muted")
	world:run(2)
	expect.equal({ unit.hp, unit:stat("max_hp") }, { 20, 150 })
end)

define.buff("banner", {
	tags = { "passive" },
	on_apply = { { action = "place", args = { area = "banner", follow = "carrier", owned = true } } },
})
define.area("banner", {
	radius = 5,
	period = 1,
	touches = "allies",
	on_enter = { { action = "add_buff", args = { buff = "guarded", owned = true } } },
	on_tick = hurt,
})

test("a suspended buff's aura lets go and does not tick, and comes back once", function()
	local bearer, friend = hero({ buffs = { "banner" } }), hero({ position = at(2, 0) })
	world:run(0.5)
	bearer:add_buff("broken")
	world:run(1)
	expect.equal({ friend:stat("armor"), friend.hp }, { 0, 100 })
	world:run(1.6)
	expect.equal({ friend:stat("armor"), friend.hp, #world:areas() }, { 1, 90, 1 })
end)

test("an aura that is placed meanwhile starts suspended", function()
	local bearer = hero({ buffs = { "broken" } })
	bearer:add_buff("banner", { caster = bearer })
	expect.equal(bearer:stat("armor"), 0)
	world:run(2.1)
	expect.equal(bearer:stat("armor"), 1)
end)

test("a suspended buff's area gives no sight", function()
	local bearer, foe = hero({ team = 1, sight = 1, buffs = { "banner" } }), hero({ team = 2, position = at(4, 0) })
	world:areas()[1].sight = 9
	expect.equal(world:sees(1, foe), true)
	bearer:add_buff("broken")
	expect.equal(world:sees(1, foe), false)
end)

define.buff("last_words", {
	tags = { "passive" },
	on_lethal = function(_, hit)
		hit:scale(0)
	end,
	on_death = function()
		world.data.spoke = true
	end,
})

test("a suspended buff neither saves its carrier nor hears the death", function()
	local unit = hero({ buffs = { "last_words", "broken" } })
	world:damage({ target = unit, damage = 100 })
	expect.equal({ unit.alive, world.data.spoke }, { false })
end)

test("one that dies suspended is revived whole", function()
	local unit = hero({ buffs = { "fury", "banner" }, items = { "staff" }, skills = { "channel" } })
	for _, id in { "broken", "muted", "silenced" } do
		unit:add_buff(id)
	end
	unit:kill()
	unit:revive()
	world:step()
	expect.equal(
		{ unit:stat("power"), unit:can_cast("channel"), unit:can_cast("punch"), #world:areas() },
		{ 16, true, true, 1 }
	)
end)

define.buff("crippling", {
	on_hit = function(_, hit)
		hit.target:add_buff("broken")
	end,
})

test("a suspension that comes with a hit waits for its end", function()
	local unit = hero({ buffs = { "fury" } })
	local blow = { source = hero({ buffs = { "crippling" } }), target = unit, damage = 1 }
	world:damage(blow)
	world:damage(blow)
	expect.equal(unit:buff("fury").data.hurts, 1)
end)
