-- Sunlance: Cinder stands and holds a beam, which burns and slows the first few foes in it. A stun ends it.

local book = require("../book")

book.define(
	"sunlance",
	{ { action = "place", args = { area = "sunlance", at = "caster", owned = true } } },
	{ holds = book.constant("sunlance", "duration") }
)

define.area("sunlance", {
	shape = "beam",
	length = "{length}",
	width = "{width}",
	hits = "{hits}",
	touches = "foes",
	filter = book.is_fighter,
	period = 0.25,
	on_tick = { { action = "damage", args = { damage = "{damage}", buffs = { "slowed" } } } },
})
