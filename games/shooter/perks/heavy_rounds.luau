-- Heavy rounds: 20% more attack. It stacks.

define.buff("heavy_rounds", { max_stacks = 9, modifiers = { { stat = "attack", percent = 0.2 } } })

return { id = "heavy_rounds", name = "Heavy rounds", description = "+20% attack.", stacks = true }
