-- wrk load: goes round the campaigns, and each campaign round the same requests.
-- Arguments: a file of "id token" lines, a file of "METHOD /path body" lines, and "keys" for idempotency keys.
local campaigns, steps, keyed, n = {}, {}, false, 0

init = function(args)
  for line in io.lines(args[1]) do campaigns[#campaigns + 1] = { line:match("(%S+) (%S+)") } end
  for line in io.lines(args[2]) do steps[#steps + 1] = { line:match("(%S+) (%S+) ?(.*)") } end
  keyed = args[3] == "keys"
end

request = function()
  local campaign, step = campaigns[n % #campaigns + 1], steps[math.floor(n / #campaigns) % #steps + 1]
  local headers = { ["Content-Type"] = "application/json", ["Authorization"] = "Bearer " .. campaign[2] }
  n = n + 1
  if keyed then headers["Idempotency-Key"] = string.format("%08x-5f2c-4d09-9a47-%012x", math.random(2 ^ 31 - 1), n) end
  return wrk.format(step[1], "/v1/campaigns/" .. campaign[1] .. step[2], headers, step[3] ~= "" and step[3] or nil)
end
