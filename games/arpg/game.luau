-- Damage is flat + attack * ratio - defence, and never below 0. A skill's row gives the first two terms.

define.game({
	stats = {
		max_mana = 0,
		mana_regen = 0,
		attack = 0,
		defence = { default = 0, min = 0 },
		speed = { default = 3, min = 0 },
		-- How near a monster comes, in metres.
		stand_off = 0,
	},
	resources = { hp = { max = "max_hp", grows_with_max = true }, mana = { max = "max_mana" } },
	damage_formula = function(hit)
		hit.damage.physical = math.max(0, hit.damage.physical - hit.target:stat("defence"))
	end,
})
