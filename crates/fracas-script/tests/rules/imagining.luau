-- Inside `imagine`, each question finds what has been written to `data` before it, as each request does.
define.game({ stats = { max_mana = 50 }, resources = { mana = { max = "max_mana" } } })
define.buff("drained", {
	modifiers = {
		{
			stat = "max_mana",
			flat = function(buff)
				return -(buff.carrier.data.drain or 0)
			end,
		},
	},
})
define.skill("spark", { cost = { mana = 10 } })
define.unit("mage", { skills = { "spark" }, buffs = { "drained" } })

test("`can_cast` agrees with `cast` once `data` has lowered a maximum", function()
	local mage = world:spawn("mage")
	local answers = world:imagine(function()
		mage.data.drain = 45
		return { { mage:can_cast("spark") }, { mage:cast("spark") } }
	end)
	expect.equal(answers, { { false, "cost" }, { false, "cost" } })
	expect.equal(mage:resource("mana"), 50)
end)
