-- Life steal: heal for a quarter of the health that you take from foes.
define.skill("life_steal", { passives = { "life_steal" } })

define.buff("life_steal", {
	after_hit = function(buff, hit)
		if hit.dealt > 0 and hit.target.team ~= buff.carrier.team then
			world:heal({ source = buff.carrier, target = buff.carrier, amount = hit.dealt * 0.25 })
		end
	end,
})
