-- Quick hands: 30 more action speed and 20 more move speed. It stacks.

define.buff("quick_hands", {
	max_stacks = 9,
	modifiers = { { stat = "action_speed", flat = 30 }, { stat = "move_speed", flat = 20 } },
})

return { id = "quick_hands", name = "Quick hands", description = "+30 action speed, +20 move speed.", stacks = true }
