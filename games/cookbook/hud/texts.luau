-- Each recipe's rule and a way to try it. A pack cannot read its own comments, so the sheet repeats each file's first.

local texts = { of = {} }

for _, row in sheet("./recipes.csv", { columns = { Id = "string", Rule = "string", Try = "string" } }) do
	texts.of[define.reference("skill", row.Id)] = row
end

--- "over-time" becomes "Over time".
function texts.spoken(id: string): string
	return (string.gsub(string.gsub(id, "[-_]", " "), "^%l", string.upper))
end

return texts
