-- A dotted tag is also each of its prefixes, wherever tags are asked for.
local at = vector.create
define.unit("imp", { tags = { "demon.lesser.imp" } })
define.buff("burn", { tags = { "debuff.fire" } })
define.buff("ward", {
	on_receive_buff = function(_, request)
		if request:has_tag("debuff") then
			request:cancel()
		end
	end,
	on = {
		on_hurt = {
			when = function(_, hit)
				return hit:has_tag("spell")
			end,
			run = function(_, hit)
				hit:cancel()
			end,
		},
	},
})
define.bullet("seeker", { speed = 10, tags = { "magic.arcane" }, path = { kind = "homing", tag = "demon" } })

test("a tag matches by whole words, from the start", function()
	local imp, answers = world:spawn("imp"), {}
	for index, tag in { "demon", "demon.lesser", "dem", "lesser", "demon.less", "demon.lesser.imp.red" } do
		answers[index] = imp:has_tag(tag)
	end
	expect.equal(answers, { true, true, false, false, false, false })
end)

test("searches, selections and homing match a prefix", function()
	local imp = world:spawn("imp", { buffs = { "burn" }, position = at(0, 3) })
	expect.equal(
		{ world:units({ tag = "debuff" }), #imp:buffs({ tag = "debuff" }), imp:dispel({ tag = "debuff" }) },
		{ { imp }, 1, 1 }
	)
	expect.equal(world:fire("seeker"):has_tag("magic"), true)
	world:run(1)
	expect.equal(world:events("bullet_end")[1].reason, "spent")
end)

test("hits and requests match a prefix, even of a tag that no model has", function()
	local imp = world:spawn("imp", { buffs = { "ward" } })
	imp:add_buff("burn")
	world:damage({ target = imp, damage = 10, tags = { "spell.frost" } })
	expect.equal({ imp.hp, #imp:buffs() }, { 100, 1 })
end)
