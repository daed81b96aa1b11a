-- Thick skin: 40 more health. It stacks.

define.buff("thick_skin", { max_stacks = 9, modifiers = { { stat = "max_hp", flat = 40 } } })

return { id = "thick_skin", name = "Thick skin", description = "+40 health.", stacks = true }
