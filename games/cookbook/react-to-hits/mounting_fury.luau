-- Mounting fury: each hit that you land or take gives 5 fury, up to 100, and you lose 2 a second. At 30 or more you are
-- frenzied: you always crit, and take double damage.
define.skill("mounting_fury", { passives = { "mounting_fury" } })

local function gain(buff: Buff, hit: Hit)
	if not hit.missed and hit.source ~= hit.target then
		buff.carrier:add_buff("fury", { caster = buff.carrier, stacks = 5, owner = buff })
	end
end

define.buff("mounting_fury", { after_hit = gain, after_hurt = gain })

define.buff("fury", {
	max_stacks = 100,
	period = 1,
	on_tick = function(buff)
		buff.stacks -= 2
	end,
	-- This runs when the stacks fall, too.
	on_apply = function(buff)
		local frenzy = buff.carrier:buff("frenzy")
		if buff.stacks >= 30 and not frenzy then
			buff.carrier:add_buff("frenzy", { owner = buff })
		elseif buff.stacks < 30 and frenzy then
			frenzy:remove()
		end
	end,
})

define.buff("frenzy", {
	on_hit = function(_, hit)
		hit.crit_chance = 1
	end,
	on_hurt = function(_, hit)
		hit:scale(2)
	end,
})
