-- Fan the flames: your attacks leave a burn that deals 10 every 4 s for 12 s. Cast this on a burning target to take 1 s
-- off that period, down to 1 s.
local function fan(timeline: Timeline)
	-- A carried or reflected spell may have no target.
	for _, burn in if timeline.target then timeline.target:buffs({ tag = "debuff.burn" }) else {} do
		if burn.period and burn.period > 1 then
			burn.period = math.max(1, burn.period - 1)
		end
	end
end

define.skill("fan_the_flames", {
	tags = { "spell" },
	cooldown = 0.5,
	passives = { "fan_the_flames" },
	target = { tag = "debuff.burn" },
	timeline = { nodes = { { run = fan } } },
})

define.buff("fan_the_flames", {
	after_hit = function(buff, hit)
		if hit:has_tag("attack") and not hit.missed then
			hit.target:add_buff("smoulder", { caster = buff.carrier })
		end
	end,
})

define.buff("smoulder", {
	tags = { "debuff.burn" },
	duration = 12,
	period = 4,
	on_tick = { { action = "damage", args = { damage = { fire = 10 }, tags = { "periodic" } } } },
})
