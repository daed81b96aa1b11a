-- Keywords and other states that cards share. Silence dispels whatever is tagged "enchantment".
--
-- The clock "turn" counts at the end of every turn, and "own_turn" only at the end of the carrier's.

local collection = require("./collection")
local log = require("./log")

-- Enemies must attack a guard before anything else.
define.buff("guard", { tags = { "enchantment", "guard" }, merge = "carrier" })

-- It can attack on the turn that it arrives.
define.buff("swift", { tags = { "enchantment", "swift" }, merge = "carrier" })

-- The next damage that it would take is ignored.
define.buff("shield", {
	tags = { "enchantment", "shield" },
	merge = "carrier",
	on_absorb = function(buff, hit)
		if hit:absorb(hit:total()) > 0 then
			log.add("block", hit.data.by, buff.carrier)
			buff:remove()
		end
	end,
})

-- It cannot attack until its owner's turn has ended.
define.buff("frozen", { tags = { "enchantment", "frozen", "idle" }, clock = "own_turn", duration = 1 })

-- It has just arrived or attacked. In a save of format 1 it also stands for the cooldown of a hero's skill.
define.buff("resting", { tags = { "resting", "idle" }, clock = "turn", duration = 1, forbids = { "cast" } })

define.buff("silenced", { tags = { "silenced" } })

-- Each request brings its own modifiers, and a duration if it is for this turn only.
define.buff("boost", { tags = { "enchantment" }, merge = "never", clock = "turn" })

local function attach_listeners(buff: Buff, stack_change: number)
	-- Counting down calls this too.
	if stack_change <= 0 then
		return
	end
	for _, entry in collection.cards[buff.data.card].listeners do
		buff:listen(entry.trigger, entry.listener)
	end
end

-- A spell that stays on its hero. Its stacks are its countdown.
define.buff("lasting", { merge = "never", clock = "turn", max_stacks = 99, on_apply = attach_listeners })

-- All secrets are this one buff, so that the engine's events do not name the card.
define.buff("secret", { merge = "never", on_apply = attach_listeners })
