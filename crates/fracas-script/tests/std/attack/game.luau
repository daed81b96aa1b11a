define.game({ stats = { speed = 4, attack_speed = 1, haste = 0, max_hp = 100000 } })
