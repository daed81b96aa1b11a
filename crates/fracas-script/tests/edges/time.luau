-- The tick is how often the world is looked at. It must not change a rate, a count or a length of time.
define.game({ stats = { haste = 1 } })
define.unit("dummy", {})

define.skill("swing", { timeline = { duration = 0.2, speed_stat = "haste" } })
define.skill("chaingun", { cooldown = 0.05 })
for _, id in { "swing", "chaingun" } do
	define.controller(id, function(unit)
		unit:cast(id)
	end)
end

test("a 0.2 s swing, repeated by a controller, starts five times a second", function()
	world:spawn("dummy", { skills = { "swing" }, controller = "swing" })
	world:run(20)
	expect.near(#world:events("cast"), 100, 1)
end)

test("a gun with a 0.05 s cooldown fires twenty times a second", function()
	world:spawn("dummy", { skills = { "chaingun" }, controller = "chaingun" })
	world:run(10)
	expect.near(#world:events("cast"), 200, 1)
end)

define.buff("draining", { period = 1, on_tick = { { action = "damage", args = { damage = 1 } } } })
define.skill("siphon", {
	timeline = { duration = 3, nodes = { { action = "add_buff", args = { buff = "draining", owned = true } } } },
})

test("a channel that holds a ticking buff keeps its last tick", function()
	local foe = world:spawn("dummy", { team = 2 })
	world:spawn("dummy", { team = 1, skills = { "siphon" } }):cast("siphon", { target = foe })
	world:run(4)
	expect.equal(foe.hp, 97)
end)

define.buff("timed", {
	duration = 3.584,
	on_remove = function(buff)
		world.data.elapsed = buff.elapsed
	end,
})

test("a buff that expires has lasted exactly its duration", function()
	world:spawn("dummy", { buffs = { "timed" } })
	world:run(5)
	expect.near(world.data.elapsed, 3.584, 1e-6)
end)

define.skill("leap", { cooldown = 10, charges = 2 })

test("the rest of a large cooldown cut goes to the next charge", function()
	local unit = world:spawn("dummy", { skills = { "leap" } })
	unit:cast("leap")
	unit:cast("leap")
	world:run(9)
	unit:skill("leap").remaining -= 3
	expect.equal({ unit:skill("leap").ready, unit:skill("leap").remaining }, { 1, 8 })
end)

define.buff("stunned", { duration = 1, forbids = { "move", "cast" } })
define.skill("hex", { timeline = { nodes = { { at = 0.2, action = "add_buff", args = { buff = "stunned" } } } } })

test("a short stun does not cut a long one short", function()
	local unit = world:spawn("dummy")
	unit:add_buff("stunned", { duration = 5 })
	world:run(1)
	unit:add_buff("stunned", { duration = 0.5 })
	expect.equal(unit:buff("stunned").remaining, 4)
end)

test("two stuns that are due at the same instant both land", function()
	local first = world:spawn("dummy", { team = 1, skills = { "hex" } })
	local second = world:spawn("dummy", { team = 2, skills = { "hex" } })
	first:cast("hex", { target = second })
	second:cast("hex", { target = first })
	world:run(0.3)
	expect.equal({ first:can("cast"), second:can("cast") }, { false, false })
end)

define.skill("divine_shield", {
	timeline = { nodes = { { action = "immunity", args = { immune = { "damage" }, duration = 2 } } } },
})

test("2 s of immunity from an instant skill lasts 2 s", function()
	local unit = world:spawn("dummy", { skills = { "divine_shield" } })
	unit:cast("divine_shield")
	world:run(1)
	world:damage({ target = unit, damage = 10 })
	world:run(1.1)
	world:damage({ target = unit, damage = 1 })
	expect.equal(unit.hp, 99)
end)

local function count(kind, name)
	local total = 0
	for _, event in world:events(kind) do
		total += if name == nil or event.name == name then 1 else 0
	end
	return total
end

test("each 1% of haste gives 1% more swings", function()
	for percent = 0, 30 do
		local swings = world:imagine(function()
			local unit = world:spawn("dummy", { skills = { "swing" }, controller = "counting" })
			unit:set_base_stat("haste", 1 + percent / 100)
			world:run(20)
			return unit.data.casts
		end)
		expect.near(swings, 100 + percent, 1)
	end
end)

define.controller("counting", function(unit)
	unit.data.casts = (unit.data.casts or 0) + (if unit:cast("swing") then 1 else 0)
end)

test("a host that casts between ticks loses no time either", function()
	local unit = world:spawn("dummy", { skills = { "swing", "chaingun" }, stats = { haste = 1.37 } })
	local gunner = world:spawn("dummy", { skills = { "chaingun" } })
	for _ = 1, 500 do
		unit:cast("swing")
		gunner:cast("chaingun")
		world:step()
	end
	expect.near({ count("cast", "swing"), count("cast", "chaingun") }, { 68.5, 200 }, 1)
end)

define.input("trigger", {})
define.skill("rifle", { cooldown = 0.13 })
define.controller("player", function(unit)
	if world:input(unit.player, "trigger") then
		unit:cast("rifle")
	end
end)
define.scenario("range", {
	on_start = function()
		world.data.hero = world:spawn("dummy", { skills = { "rifle" }, controller = "player", player = 1 })
	end,
	bot = function()
		return { trigger = world.data.hero:can_cast("rifle") }
	end,
})

test("a bot that presses when it sees the skill ready fires at the full rate", function()
	world:start("range")
	world:play(13)
	expect.near(count("cast"), 100, 1)
end)

define.scenario("ponder", {
	bot_period = 0.13,
	bot = function(_, memory)
		memory.is_down = not memory.is_down
		return { trigger = memory.is_down }
	end,
	on_tick = function()
		local is_down = world:input(1, "trigger")
		world.data.changes = (world.data.changes or 0) + (if is_down ~= world.data.was_down then 1 else 0)
		world.data.was_down = is_down
	end,
})

test("a bot thinks once in each of its periods, and its inputs stand in between", function()
	world:start("ponder")
	world:play(13)
	expect.equal(world.data.changes, 100)
end)

test("waiting banks nothing", function()
	local unit = world:spawn("dummy", { skills = { "rifle" } })
	unit:cast("rifle")
	world:run(0.16)
	unit:cast("rifle")
	expect.equal(unit:skill("rifle").remaining, 0.13)
	unit:skill("rifle").remaining -= 60
	unit:cast("rifle")
	expect.equal(unit:skill("rifle").remaining, 0.13)
end)

define.skill("flurry", {
	timeline = {
		duration = 0.07,
		on_end = function(timeline)
			timeline.caster:cast("flurry")
		end,
	},
})
define.buff("phoenix", {
	duration = 0.07,
	on_remove = function(buff)
		buff.carrier:add_buff("phoenix")
	end,
})
define.area("ripple", {
	duration = 0.07,
	on_remove = function()
		world:place("ripple")
	end,
})

test("what starts itself again as it ends keeps its rate", function()
	world:spawn("dummy", { skills = { "flurry" }, buffs = { "phoenix" } }):cast("flurry")
	world:place("ripple")
	world:run(7)
	expect.equal({ count("cast"), count("buff_add"), count("place") }, { 101, 101, 101 })
end)

test("what takes no time and starts itself again does so once a tick", function()
	world:spawn("dummy", { buffs = { "flicker" } })
	world:step(10)
	expect.equal(count("buff_end"), 10)
end)

define.buff("flicker", {
	duration = 0,
	on_remove = function(buff)
		buff.carrier:add_buff("flicker")
	end,
})

define.controller("pondering", {
	period = 0.03,
	think = function()
		world:cue("thought")
	end,
})
define.scenario("busy", { period = 0.008, on_tick = { { action = "cue", args = { name = "rule" } } } })
define.bullet(
	"saw",
	{ hits = math.huge, rehit_delay = 0.05, on_hit = { { action = "damage", args = { damage = 0 } } } }
)

test("a period of thought, of rules or of hitting again need not be a whole number of ticks", function()
	world:start("busy")
	world:spawn("dummy", { controller = "pondering" })
	world:fire("saw")
	world:run(3)
	expect.near({ count("cue", "thought"), count("cue", "rule"), count("hit") }, { 100, 375, 60 }, 1)
end)

define.area("blizzard", { period = 0.25, touches = "foes", on_tick = { { action = "damage", args = { damage = 1 } } } })
define.skill("storm", {
	timeline = {
		duration = 1.01,
		nodes = { { at = 0.01, action = "place", args = { area = "blizzard", owned = true } } },
	},
})
define.controller("channelling", function(unit)
	unit:cast(unit:skills()[1].id, { target = unit.data.foe })
end)

test("channels that follow one another all keep their last tick", function()
	for skill, hits in { siphon = 30, storm = 4 * 29 + 2 } do
		local dealt = world:imagine(function()
			local foe = world:spawn("dummy", { team = 2, stats = { max_hp = 1000 } })
			world:spawn("dummy", { team = 1, skills = { skill }, controller = "channelling", data = { foe = foe } })
			world:run(30.02)
			return 1000 - foe.hp
		end)
		expect.equal(dealt, hits)
	end
end)

test("a channel gets no tick that falls after its end, even within the same tick", function()
	local foe = world:spawn("dummy", { team = 2 })
	local mage = world:spawn("dummy", { team = 1 })
	local storm = world:start_skill("storm", { caster = mage, duration = 1.005 })
	world:start_skill("siphon", { caster = mage, target = foe, duration = 2.99 })
	world:run(4)
	expect.equal({ storm.exists, count("hit", "blizzard"), count("hit", "draining") }, { false, 3, 2 })
end)

test("an area gets its last tick from a buff that owns it, and from a summon that bears it", function()
	world:spawn("dummy", { team = 2 })
	local mage = world:spawn("dummy", { team = 1 })
	mage:add_buff("timed", { duration = 1 })
	world:place("blizzard", { caster = mage, owner = mage:buff("timed") })
	world:place("blizzard", { caster = mage, follow = world:spawn("dummy", { team = 1, duration = 1 }) })
	world:run(2)
	expect.equal({ count("hit"), #world:areas() }, { 8, 0 })
end)

define.buff(
	"cleansing",
	{ period = 1, priority = -1, on_tick = { { action = "remove_buff", args = { buff = "draining" } } } }
)

test("a cleanse and a poison that are due at one instant both happen", function()
	local unit = world:spawn("dummy", { buffs = { "cleansing", "draining" } })
	world:run(3)
	expect.equal({ unit.hp, unit:buff("draining") }, { 99 })
end)

define.skill("snap", { cooldown = 9, timeline = { nodes = { { action = "add_buff", args = { buff = "stunned" } } } } })

test("two controllers that stun each other in one tick both do", function()
	local first = world:spawn("dummy", { team = 1, skills = { "snap" }, controller = "channelling" })
	local second = world:spawn("dummy", { team = 2, skills = { "snap" }, controller = "channelling" })
	first.data.foe, second.data.foe = second, first
	world:step()
	expect.equal({ first:can("cast"), second:can("cast") }, { false, false })
end)

test("of two stuns within one tick, the earlier stops the later", function()
	local slow = world:spawn("dummy", { team = 1 })
	local quick = world:spawn("dummy", { team = 2 })
	world:start_skill("hex", { caster = slow, target = quick, speed = 1.01 })
	world:start_skill("hex", { caster = quick, target = slow, speed = 1.05 })
	world:run(0.3)
	expect.equal({ slow:can("cast"), quick:can("cast") }, { false, true })
end)

define.buff("hit_stop", { duration = 0.05, time_scale = 0 })

test("a hit stop takes exactly its duration from its carrier", function()
	local unit = world:spawn("dummy", { buffs = { "hit_stop" } })
	world:run(1)
	expect.near(unit.clock, 0.95, 1e-6)
end)

test("elapsed never passes a duration that has been cut", function()
	local area, bullet = world:place("blizzard"), world:fire("saw")
	local unit = world:spawn("dummy", { buffs = { "timed" } })
	world:run(1)
	area.duration, bullet.duration = 0.5, 0.5
	expect.equal({ area.elapsed, bullet.elapsed, unit:buff("timed").elapsed }, { 0.5, 0.5, 1 })
end)

define.skill("roll", {
	timeline = { duration = 0.2, nodes = { { action = "lock", args = { controls = { "jump" }, duration = 1 } } } },
})

test("a lock with its own duration outlives a timeline that ends, but not one that is interrupted", function()
	local whole, broken = world:spawn("dummy", { skills = { "roll" } }), world:spawn("dummy", { skills = { "roll" } })
	whole:cast("roll")
	broken:cast("roll")
	broken:interrupt()
	world:run(0.98)
	expect.equal({ whole:can("jump"), broken:can("jump") }, { false, true })
	world:step()
	expect.equal(whole:can("jump"), true)
end)

test("a timed copy does not end a permanent buff, unless the model resets", function()
	local kept, reset =
		world:spawn("dummy", { buffs = { "draining" } }), world:spawn("dummy", { buffs = { "draining" } })
	kept:add_buff("draining", { caster = kept, duration = 1 })
	reset:add_buff("draining", { caster = reset, duration = 1, refresh = "reset" })
	world:run(2)
	expect.equal({ #kept:buffs(), #reset:buffs() }, { 1, 0 })
end)

define.bullet("echo", {
	duration = 0.07,
	touches = "none",
	on_remove = function()
		world:fire("echo")
	end,
})
define.bullet("dart", { speed = 10, touches = "none" })
define.buff("turret", { period = 0.03, on_tick = { { action = "fire", args = { bullet = "dart" } } } })

test("bullets keep the rhythm in which they were fired", function()
	world:fire("echo")
	world:spawn("dummy", { buffs = { "turret" } })
	world:run(7)
	local darts = world:bullets("dart")
	expect.equal(count("fire", "echo"), 101)
	expect.near({ darts[1].position.x, darts[2].position.x, darts[3].position.x }, { 69.7, 69.4, 69.1 }, 0.001)
end)

define.area("spring", { period = 0.305, on_tick = { { action = "heal", args = { amount = 50 } } } })
define.timeline("blow", { nodes = { { at = 0.315, action = "damage", args = { damage = 60 } } } })

test("an area's tick comes before a blow that is later in the same tick", function()
	local unit = world:spawn("dummy")
	unit.hp = 50
	world:place("spring")
	world:start_timeline("blow", { target = unit })
	world:run(0.4)
	expect.equal(unit.hp, 40)
end)

define.area("swamp", { on_enter = { { action = "add_buff", args = { buff = "draining", owned = true } } } })

test("no buff ticks after its area or its summon has ended, even within the same tick", function()
	world:spawn("dummy")
	world:place("swamp", { duration = 0.99 })
	world:spawn("dummy", { duration = 0.99, buffs = { "draining" }, position = vector.create(9, 0) })
	world:run(2)
	expect.equal(count("hit"), 0)
end)

define.buff("global_cooldown", { duration = 0.33 })
define.skill("spell", {
	condition = function(cast)
		return not cast.caster:buff("global_cooldown")
	end,
	timeline = { nodes = { { action = "add_buff", args = { buff = "global_cooldown" } } } },
})

test("a global cooldown made of a buff and a condition loses no time", function()
	world:spawn("dummy", { skills = { "spell" }, controller = "channelling" })
	world:run(33)
	expect.equal(count("cast"), 100)
end)

define.skill(
	"curse",
	{ cooldown = 0.335, timeline = { nodes = { { action = "add_buff", args = { buff = "global_cooldown" } } } } }
)

test("a buff that ran out just before a recast ends, and is not refreshed", function()
	world:spawn("dummy", { skills = { "curse" }, controller = "channelling" })
	world:run(3.34)
	expect.equal({ count("cast"), count("buff_end") }, { 10, 9 })
end)

define.controller("steady", {
	period = 0.2,
	think = function(unit)
		unit:cast("swing")
	end,
})

test("a controller whose period is the length of its swing makes every swing", function()
	world:spawn("dummy", { skills = { "swing" }, controller = "steady" })
	world:run(20)
	expect.equal(count("cast"), 100)
end)

define.controller("frantic", function(unit)
	while unit:cast("swing") do
		world:cue("swung")
	end
end)

test("a swing shorter than a tick is made every tick, or in a loop as often as it fits", function()
	for _, controller in { "swing", "frantic" } do
		world:spawn("dummy", { skills = { "swing" }, controller = controller, stats = { haste = 16 } })
	end
	world:run(10)
	expect.near({ count("cue"), count("cast") - count("cue") }, { 800, 500 }, 4)
end)

define.skill("quickening", {
	timeline = {
		duration = 0.31,
		nodes = { {
			at = 0.11,
			run = function(timeline)
				timeline.speed = 2
			end,
		} },
	},
})

test("a speed that a node sets holds from that node's instant", function()
	world:spawn("dummy", { skills = { "quickening" }, controller = "channelling" })
	world:run(21)
	expect.equal(count("cast"), 100)
end)

define.buff("purifying", {
	clock = "turn",
	period = 1,
	on_tick = function()
		world:cue("purified")
		for _, unit in world:units() do
			unit:dispel()
		end
	end,
})

test("two ticks on one count of a clock both happen, though each dispels the other", function()
	world:spawn("dummy", { buffs = { "purifying" } })
	world:spawn("dummy", { buffs = { "purifying" } })
	world:advance("turn")
	expect.equal(count("cue"), 2)
end)
