-- Power adds its share to all damage but attacks. Then armour divides: 100 halves it. Nothing changes pure damage.

define.game({
	scenario = "lane",
	tick_rate = 30,
	stats = {
		max_mana = 0,
		attack = 0,
		attack_speed = { default = 1, min = 0.2 },
		power = 0,
		armor = { default = 0, min = 0 },
		haste = 0,
		tenacity = { default = 0, max = 0.8 },
		speed = { default = 0, min = 0 },
		size = 0.5,
	},
	radius_stat = "size",
	body_radius_stat = "size",
	resources = { hp = { max = "max_hp", keeps_share = true }, mana = { max = "max_mana", grows_with_max = true } },
	channels = { "ordinary", "pure" },
	damage_formula = function(hit)
		local source = hit.source
		local power = if source and not hit:has_tag("attack") then source:stat("power") else 0
		hit.damage.ordinary = math.round(hit.damage.ordinary * (1 + power) * 100 / (100 + hit.target:stat("armor")))
	end,
})
