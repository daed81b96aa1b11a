-- Might and mass: gain 1 power for every 20 maximum health, and 5 maximum health for each point of power. Neither
-- bonus feeds the other.
define.skill("might_and_mass", { passives = { "might_and_mass" } })

define.buff("might_and_mass", {
	modifiers = {
		{
			stat = "power",
			flat = function(buff)
				return buff.carrier:plain_stat("max_hp") / 20
			end,
		},
		{
			stat = "max_hp",
			flat = function(buff)
				return buff.carrier:plain_stat("power") * 5
			end,
		},
	},
})
