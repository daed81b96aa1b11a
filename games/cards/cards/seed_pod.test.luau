local bench = require("../bench.test")

test("Seed Pod leaves two Sprouts where it stood", function()
	bench.start()
	local left, pod, right = bench.body(2, 3, 3), bench.put(2, "seed_pod"), bench.body(2, 3, 3)
	bench.play("flint_shot", pod)
	local row = bench.row(2)
	expect.equal({ #row, row[1], row[4] }, { 4, left, right })
	expect.equal(bench.stats(row[2]), { 1, 1 })
end)

test("Seed Pod cannot overfill the row", function()
	bench.start()
	local pod = bench.put(2, "seed_pod")
	for _ = 1, 6 do
		bench.body(2, 1, 1)
	end
	bench.play("flint_shot", pod)
	expect.equal(#bench.row(2), 7)
end)
