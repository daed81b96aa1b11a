-- Content can ask who would hear one of the engine's own hooks, without running them.
define.unit("hero", {})
local function count(buff)
	buff.data.heard = true
end
define.buff("thorns", { tags = { "passive" }, on_hurt = count })
define.buff("watcher", { on = { on_hurt = { scope = "world", run = count } } })
define.buff("fire_ward", {
	on = {
		on_hurt = {
			when = function(_, hit)
				return hit:has_tag("fire")
			end,
			run = count,
		},
	},
})
define.buff("broken", { suspends = { "passive" } })
define.buff("probe", {
	on_hit = function(_, hit)
		world.data.listeners = #world:would_trigger("on_hurt", { unit = hit.target, about = hit })
	end,
})

test("it lists the unit's hooks and the world's listeners, and runs none", function()
	local unit, other =
		world:spawn("hero", { buffs = { "thorns" } }), world:spawn("hero", { buffs = { "watcher", "thorns" } })
	expect.equal(world:would_trigger("on_hurt", { unit = unit }), { unit:buff("thorns"), other:buff("watcher") })
	expect.equal({ world:would_trigger("on_kill", { unit = unit }), unit:buff("thorns").data }, { {}, {} })
end)

test("a listener's when is asked about the hit", function()
	local source, target =
		world:spawn("hero", { buffs = { "probe" } }), world:spawn("hero", { buffs = { "fire_ward" } })
	for tag, listeners in { fire = 1, frost = 0 } do
		world:damage({ source = source, target = target, damage = 1, tags = { tag } })
		expect.equal(world.data.listeners, listeners)
	end
end)

test("a suspended buff would hear nothing", function()
	expect.equal(world:would_trigger("on_hurt", { unit = world:spawn("hero", { buffs = { "thorns", "broken" } }) }), {})
end)
