-- Reload: fills the magazine in 1.15 s. Any cast that cannot be paid for becomes a reload.

define.skill("reload", {
	passives = { "auto_reload" },
	data = { refusal = "Already loaded" },
	condition = function(cast)
		return cast.caster:resource("ammo") < cast.caster:max_resource("ammo")
	end,
	timeline = "reload",
})

define.timeline("reload", {
	speed_stat = "pace",
	nodes = {
		{ at = 0, action = "animate", args = { animation = "reload" } },
		{ at = 1.15, action = "change_resource", args = { resource = "ammo", share = 1 } },
		{ at = 1.15, action = "cue", args = { name = "reloaded", point = "muzzle" } },
	},
})

define.buff("auto_reload", {
	-- Last, so that it sees the cost as other buffs have left it.
	priority = 100,
	on_cast = function(buff, cast)
		if (cast.cost.ammo or 0) > buff.carrier:resource("ammo") then
			cast.timeline = "reload"
			cast.cost.ammo = 0
			cast.cooldown = 0
			cast:ignore("condition")
		end
	end,
})
